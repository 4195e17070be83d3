"""Suggests corrections for `size` misspelt words, by edit distance."""

DICTIONARY = ["lobster", "seaweed", "harbour", "starfish", "lantern", "current", "anchor", "dolphin"]


def edit_distance(a: str, b: str) -> int:
    table = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) + 1):
        table[i][0] = i
    for j in range(len(b) + 1):
        table[0][j] = j
    for i, left in enumerate(a, 1):
        for j, right in enumerate(b, 1):
            cost = 0 if left == right else 1
            table[i][j] = min(table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + cost)
    return table[-1][-1]


def misspell(word: str, number: int) -> str:
    at = number % len(word)
    return word[:at] + chr(ord("a") + number % 26) + word[at + 1 :]


def run(size: int) -> list[int]:
    corrected = vowels = 0
    for number in range(size):
        word = DICTIONARY[number % len(DICTIONARY)]
        typo = misspell(word, number)
        vowels += sum(1 for letter in typo if letter in "aeiou")
        distances = [edit_distance(typo, known) for known in DICTIONARY]
        if DICTIONARY[distances.index(min(distances))] == word:
            corrected += 1
    return [corrected, vowels]
