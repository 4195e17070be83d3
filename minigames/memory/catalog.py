"""Every memory game, in the order of the menu."""

from minigames.memory.chroma_lock.game import ChromaLock
from minigames.memory.frame.game import Game
from minigames.memory.frame.options.names import fold
from minigames.memory.memory.game import Memory
from minigames.memory.memory_colors.game import MemoryColors
from minigames.memory.numbered_sequence.game import NumberedSequence
from minigames.memory.observe.game import Observe
from minigames.memory.pairs.game import Pairs
from minigames.memory.pitch_lock.game import PitchLock
from minigames.memory.recall.game import Recall
from minigames.memory.simon_says.game import SimonSays
from minigames.memory.tally.game import Tally
from minigames.memory.var_hack.game import VarHack
from minigames.memory.verbal_memory.game import VerbalMemory

GAMES: list[Game] = [
    SimonSays(),
    Memory(),
    MemoryColors(),
    VerbalMemory(),
    NumberedSequence(),
    VarHack(),
    Pairs(),
    Recall(),
    Observe(),
    Tally(),
    ChromaLock(),
    PitchLock(),
]


def game_names() -> list[str]:
    return [game.name for game in GAMES]


def find_game(name: str) -> Game | None:
    return next((game for game in GAMES if fold(game.name) == fold(name)), None)
