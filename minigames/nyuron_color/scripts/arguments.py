"""The arguments that follow `--` on the engine's command line."""

import random

from godot import OS, push_error

SEED_FLAG = "--seed="
MOST_DIGITS = 18  # Any such number fits 64 bits.


def wants_autoplay() -> bool:
    return "--autoplay" in OS.get_cmdline_user_args()


def make_dice() -> random.Random:
    for argument in OS.get_cmdline_user_args():
        if argument.startswith(SEED_FLAG):
            text = argument.removeprefix(SEED_FLAG)
            if _is_whole_number(text):
                return random.Random(int(text))
            push_error(f"--seed takes a whole number of up to {MOST_DIGITS} digits, not '{text}'. Ignored.")
    return random.Random()


def _is_whole_number(text: str) -> bool:
    digits = text.removeprefix("-")
    return 0 < len(digits) <= MOST_DIGITS and digits.lstrip("0123456789") == ""
