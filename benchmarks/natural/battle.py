"""`size` rounds between two teams of fighters, with inheritance, properties and small methods."""


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


class Fighter:
    def __init__(self, health: int, strength: int) -> None:
        self.max_health = health
        self.health = health
        self.strength = strength

    @property
    def alive(self) -> bool:
        return self.health > 0

    def damage(self, turn: int) -> int:
        return self.strength

    def hurt(self, amount: int) -> None:
        self.health = clamp(self.health - amount, 0, self.max_health)


class Knight(Fighter):
    def hurt(self, amount: int) -> None:
        super().hurt(amount * 2 // 3)


class Rogue(Fighter):
    def damage(self, turn: int) -> int:
        return self.strength * 3 if turn % 4 == 0 else self.strength


def make_team(bonus: int) -> list[Fighter]:
    return [Knight(120, 6 + bonus), Rogue(70, 8), Fighter(90, 7), Rogue(60 + bonus, 9)]


def run(size: int) -> list[int]:
    teams = [make_team(0), make_team(1)]
    wins = [0, 0]
    for turn in range(size):
        side = turn % 2
        attackers, defenders = teams[side], teams[1 - side]
        for attacker in attackers:
            targets = [fighter for fighter in defenders if fighter.alive]
            if attacker.alive and targets:
                min(targets, key=lambda fighter: fighter.health).hurt(attacker.damage(turn))
        if not any(fighter.alive for fighter in defenders):
            wins[side] += 1
            teams = [make_team(turn % 5), make_team(turn % 7)]
    return wins
