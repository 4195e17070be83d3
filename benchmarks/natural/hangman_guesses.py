"""Hangman with a player who repeats letters and sometimes calls out digits."""

WORDS = ["giraffe", "rainbow", "pirate", "teapot", "snail", "trampoline"]
CALLS = "eta3oinesr?hlapgbfwtm"


class AlreadyTriedError(Exception):
    pass


class HangedError(Exception):
    pass


class Hangman:
    def __init__(self, word: str) -> None:
        self.missing = set(word)
        self.tried: set[str] = set()
        self.lives = 9

    def guess(self, letter: str) -> None:
        if not "a" <= letter <= "z":
            raise ValueError(f"not a letter: {letter}")
        if letter in self.tried:
            raise AlreadyTriedError(letter)
        self.tried.add(letter)
        if letter in self.missing:
            self.missing.remove(letter)
            return
        self.lives -= 1
        if self.lives == 0:
            raise HangedError


def run(size: int) -> list[int]:
    won = lost = repeats = nonsense = 0
    for number in range(size):
        game = Hangman(WORDS[number % len(WORDS)])
        position = number
        while game.missing:
            position += 1
            try:
                game.guess(CALLS[position % len(CALLS)])
            except AlreadyTriedError:
                repeats += 1
            except ValueError:
                nonsense += 1
            except HangedError:
                lost += 1
                break
        else:
            won += 1
    return [won, lost, repeats, nonsense]
