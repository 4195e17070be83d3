"""Noughts and crosses, searched with a memo."""

from typing import NewType

Mask = NewType("Mask", int)
Board = tuple[str, ...]
LINES = (
    [(i, i + 1, i + 2) for i in (0, 3, 6)] + [(i, i + 3, i + 6) for i in range(3)] + [(0, 4, 8), (2, 4, 6)]
)
_memo: dict[tuple[Board, str], tuple[float, int | None]] = {}
WEIGHTS = [0] * 9
for _line in LINES:
    for _cell in _line:
        WEIGHTS[_cell] += 1


def winner(board: Board) -> str | None:
    for a, b, c in LINES:
        if " " != board[a] == board[b] == board[c]:
            return board[a]
    return None


def best(board: Board, player: str, /) -> tuple[float, int | None]:
    if (key := (board, player)) in _memo:
        return _memo[key]
    if winner(board):
        return -1, None
    score, move = -float("inf"), None
    for i in sorted((i for i, c in enumerate(board) if c == " "), key=lambda i: -WEIGHTS[i]):
        value = -best((*board[:i], player, *board[i + 1 :]), "XO"[player == "X"])[0]
        if value > score:
            score, move = value, i
    _memo[key] = result = (0 if move is None else score), move
    return result


def mask(board: Board, player: str) -> Mask:
    return Mask(int("".join("01"[c == player] for c in board), base=2))


def main() -> list[str]:
    board: Board = tuple("XO  X   O")
    player, waiting = "X", "O"
    out = []
    while True:
        score, move = best(board, player)
        if move is None:
            break
        board = board[:move] + (player,) + board[move + 1 :]
        out.append(f"{player}{move} {score} {mask(board, player):09b} {bin(mask(board, player)).count('1')}")
        player, waiting = waiting, player
    return [*out, f"{winner(board)} {len(_memo)} {WEIGHTS} {board}"]
