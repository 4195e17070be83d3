"""A sliding colour puzzle: rotate rows and columns, then score lines and blocks."""

SIDE = 8
COLOURS = 5

Board = list[list[int]]


def slide_row(board: Board, row: int, by: int) -> None:
    board[row] = [board[row][(x - by) % SIDE] for x in range(SIDE)]


def slide_column(board: Board, column: int, by: int) -> None:
    old = [line[column] for line in board]
    for y, line in enumerate(board):
        line[column] = old[(y - by) % SIDE]


def score(board: Board) -> int:
    even_rows = sum(1 for line in board if sum(line) % 2 == 0)
    diagonal = sum(board[i][i] for i in range(SIDE))
    pairs = sum(line[x] == line[(x + 1) % SIDE] for line in board for x in range(SIDE))
    stacked = sum(board[y][x] for y in range(SIDE - 1) for x in range(SIDE) if board[y][x] == board[y + 1][x])
    return even_rows * 7 + diagonal + pairs * 3 + stacked


def run(size: int) -> int:
    board = [[(x * x + y * 3 + x * y) % COLOURS for x in range(SIDE)] for y in range(SIDE)]
    total = 0
    for move in range(size):
        slide_row(board, move * 3 % SIDE, move % 3 + 1)
        slide_column(board, move * 5 % SIDE, move % 5 - 2)
        points = score(board)
        board[move % SIDE][points % SIDE] = points % COLOURS
        total += points
    return total
