"""Children ask Mother for steps, and are sent back when they break her rules."""

STRIDES = {"baby": 1, "bunny": 2, "scissor": 3, "giant": 5}
ASKS = ["baby", "giant", "bunny", "rocket", "scissor", "baby", "bunny"]
FINISH = 40


class RuleError(Exception):
    pass


class MannersError(RuleError):
    pass


class GreedyError(RuleError):
    def __init__(self, excess: int) -> None:
        super().__init__(f"{excess} too far")
        self.excess = excess


def ask(kind: str, count: int, polite: bool) -> int:
    if not polite:
        raise MannersError("you did not say 'Mother, may I?'")
    if kind not in STRIDES:
        raise RuleError(f"there is no {kind} step")
    distance = STRIDES[kind] * count
    if distance > 12:
        raise GreedyError(distance - 12)
    return distance


def run(size: int) -> list[int]:
    places = [0] * 5
    wins = restarts = refusals = 0
    for turn in range(size):
        child = turn % len(places)
        try:
            places[child] += ask(ASKS[turn % len(ASKS)], turn % 4 + 1, turn % 53 != 0)
        except MannersError:
            places[child] = 0
            restarts += 1
        except GreedyError as error:
            places[child] = max(0, places[child] - error.excess)
        except RuleError:
            refusals += 1
        else:
            if places[child] >= FINISH:
                places[child] = 0
                wins += 1
    return [wins, restarts, refusals, *places]
