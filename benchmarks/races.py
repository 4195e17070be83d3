"""Python workloads against hand-written GDScript that does the same, in one engine run."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks.engines import UNPACED, BenchmarkError, Command, exported, on_editor, results
from benchmarks.report import Figure
from pythonscript import toolchain

HERE = Path(__file__).parent
ROUNDS_BY_SCALE = {1: 11, 10: 3}
SIX_WORKLOADS = {
    "moving_nodes": 5000,
    "path_finding": 20_000,
    "sorting": 20_000,
    "strings": 10_000,
    "signals": 10_000,
    "float_maths": 100_000,
}
NATURAL = {
    "alphabet_spy": 2700,
    "balloon_bop": 1200,
    "battle": 3000,
    "beach_combing": 1600,
    "beanbag_throw": 550,
    "beggar_neighbour": 140,
    "bicycle_jump": 230,
    "bingo_night": 300,
    "blindfold_walk": 66,
    "block_stacking": 20_000,
    "bubble_pop": 3800,
    "bumper_cars": 400,
    "card_dealing": 5000,
    "card_duel": 170,
    "carousel_queue": 3000,
    "cave_rooms": 10_000,
    "chair_scramble": 2000,
    "chalk_squares": 57,
    "clapping_chant": 2500,
    "colouring_book": 35,
    "conga_line": 27_000,
    "conker_league": 250,
    "counter_drop": 1000,
    "crack_whip": 1200,
    "crayon_box": 1550,
    "daisy_chains": 108,
    "departure_board": 2300,
    "domino_swap": 900,
    "dough_rise": 45,
    "dragon_trumps": 450,
    "drill_veins": 40_000,
    "duck_goose": 11_000,
    "egg_spoon": 10,
    "event_queue": 10_000,
    "field_day": 500,
    "finger_counting": 90,
    "firefly_blink": 30,
    "firework_show": 2500,
    "fizz_circle": 42_000,
    "flocking": 100,
    "floor_lava": 85,
    "flower_beds": 49,
    "four_square": 24_000,
    "freeze_tag": 50,
    "garden_beds": 250,
    "giggle_rows": 37,
    "grid_search": 10_000,
    "hangman_guesses": 900,
    "happy_families": 530,
    "hedge_maze": 60,
    "hide_seek": 50,
    "hoop_tower": 20_000,
    "hoopla_stall": 25_000,
    "hopscotch_turns": 5000,
    "jackstraw_pile": 50,
    "jelly_tower": 500,
    "kitchen_orders": 10_000,
    "kite_flight": 1500,
    "knock_jokes": 1050,
    "latin_chatter": 1500,
    "lava_crust": 24,
    "leap_frog": 8000,
    "lemonade_stand": 15_000,
    "life": 10,
    "locker_codes": 10_000,
    "loot": 3000,
    "lucky_dip": 15_000,
    "marble_ring": 25,
    "marco_polo": 80,
    "market_basket": 280,
    "match_report": 5000,
    "memory_tiles": 1200,
    "mole_tunnels": 77,
    "moss_spread": 20,
    "mother_may": 15_000,
    "musical_chairs": 1000,
    "nesting_dolls": 400,
    "number_puzzles": 30_000,
    "oasis_trail": 42,
    "obstacle_course": 140,
    "ore_cart": 150,
    "oven_timers": 10_000,
    "pancake_kitchen": 8200,
    "paper_planes": 100,
    "parcel_pass": 2000,
    "particles": 150,
    "patchwork_quilt": 42,
    "pebble_forts": 60,
    "penguin_parade": 2400,
    "pet_show": 200,
    "pet_treats": 2500,
    "petting_zoo": 1300,
    "pig_latin": 1500,
    "piggy_bank": 12_000,
    "pinata_party": 470,
    "pinball_drop": 100,
    "pirate_islands": 85,
    "pool_floats": 430,
    "potato_pass": 1400,
    "puddle_dash": 32,
    "puppet_casting": 370,
    "raffle_draw": 550,
    "rail_fares": 80,
    "recipe_list": 1500,
    "red_light": 3500,
    "red_rover": 16_000,
    "relay_batons": 250,
    "rhyme_tally": 3000,
    "ring_stacker": 700,
    "rock_paper": 45,
    "sack_race": 580,
    "sail_route": 30,
    "sand_castle": 420,
    "sardines_seeker": 250,
    "scavenger_log": 6000,
    "scissors_yard": 30,
    "secret_marbles": 25_000,
    "sensor_stream": 50_000,
    "shop_orders": 10_000,
    "shortest_routes": 3000,
    "simon_says": 1100,
    "ski_lift": 3900,
    "skipping_rope": 7000,
    "skittle_score": 2000,
    "sledge_route": 70,
    "sleeping_lions": 120,
    "slide_queue": 10_000,
    "snakes_ladders": 3300,
    "snap_pile": 25_000,
    "snowball_toss": 600,
    "solitaire_deal": 800,
    "solitaire_moves": 20_000,
    "spell_homework": 2300,
    "spelling": 100,
    "spinning_tops": 650,
    "spoon_race": 550,
    "sprinkler_rings": 1000,
    "sticker_swap": 170,
    "sushi_belt": 20_000,
    "swing_turns": 4500,
    "team_captains": 240,
    "teddy_clinic": 2200,
    "tongue_twisters": 2300,
    "top_trumps": 160,
    "toy_battleships": 400,
    "train_board": 1500,
    "treasure_dip": 4800,
    "treasure_hunt": 40,
    "tug_rope": 900,
    "wagon_springs": 800,
    "whisper_circle": 1300,
    "wind_log": 15_000,
    "wolf_clock": 31_000,
    "word_count": 2000,
    "yoyo_tricks": 50_000,
    "zoo_parade": 200,
}
"""Written as plain Python, with no thought of the compiler. Never tune one, or weaken its baseline."""
HELD_OUT = {
    "airship_docks": 6500,
    "beacon_chain": 600,
    "cliff_climber": 35,
    "darts_caller": 6500,
    "ferry_loading": 13_000,
    "frost_panes": 55,
    "goblin_pockets": 1100,
    "guild_contracts": 165,
    "lawn_bowls": 50,
    "luggage_belt": 20_000,
    "marquee_letters": 550,
    "orchard_fences": 70,
    "quilt_squares": 800,
    "rummy_melds": 420,
    "sewer_escape": 65,
    "snail_derby": 330,
    "spiral_sower": 470,
    "tavern_rumours": 180,
    "tile_pouch": 210,
    "trampoline_troupe": 190,
}
"""Likewise, but written without sight of the compiler, which must never be tuned for them."""
CROSSINGS = {"method_call": 200_000, "property_read": 200_000, "signal_emission": 50_000}

_PROJECT = 'config_version=5\n[application]\nconfig/name="Races"\nrun/main_scene="res://race.tscn"\n'
_SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://benchmarks/baselines/race.gd" id="1"]
[node name="Race" type="Node"]
script = ExtResource("1")
"""


@dataclass
class Laps:
    ours: list[float]
    baseline: list[float]

    @property
    def ratios(self) -> list[float]:
        return [ours / baseline for ours, baseline in zip(self.ours, self.baseline, strict=True)]

    def __str__(self) -> str:
        return f"{median(self.ours) * 1000:.1f} ms against {median(self.baseline) * 1000:.1f} ms"


def _make_project(folder: Path, parts: Sequence[str]) -> Path:
    for part in ("baselines", *parts):
        shutil.copytree(
            HERE / part, folder / "benchmarks" / part, ignore=shutil.ignore_patterns("nyuron_color")
        )
    (folder / "project.godot").write_text(_PROJECT)
    (folder / "race.tscn").write_text(_SCENE)
    return folder


def _paths(name: str, suffix: str) -> dict[str, str]:
    groups = {"natural": NATURAL, "held_out": HELD_OUT, "workloads": SIX_WORKLOADS}
    folder = next((folder for folder, names in groups.items() if name in names), "cpython")
    baselines = f"baselines/{folder}" if name in NATURAL | HELD_OUT else "baselines"
    return {
        "ours": f"res://benchmarks/{folder}/{name}{suffix}",
        "baseline": f"res://benchmarks/{baselines}/{name}.gd",
    }


def _race(engine: Command, sizes: dict[str, int], suffix: str) -> dict[str, tuple[Laps, Laps]]:
    """The laps of each workload at its size, and at ten times that."""
    races = [
        {**_paths(name, suffix), "size": size * scale, "rounds": rounds}
        for name, size in sizes.items()
        for scale, rounds in ROUNDS_BY_SCALE.items()
    ]
    laps = []
    for race, result in zip(races, results([*engine, *UNPACED], {"races": races}), strict=True):
        if not result["equal"]:
            raise BenchmarkError(f"{race['ours']} and its baseline gave different results.")
        laps.append(Laps(result["ours"], result["baseline"]))
    return dict(zip(sizes, zip(laps[::2], laps[1::2], strict=True), strict=True))


def unequal_programs(folder: str, sizes: dict[str, int]) -> list[str]:
    """Those whose results, as they ship, are not their baselines'. Nothing is timed."""
    races = [{**_paths(name, ".gd"), "size": size, "rounds": 0} for name, size in sizes.items()]
    with tempfile.TemporaryDirectory() as scratch:
        game = exported(_make_project(Path(scratch, "project"), [folder]))
        outcomes = results([*game, *UNPACED], {"races": races})
    return [name for name, outcome in zip(sizes, outcomes, strict=True) if not outcome["equal"]]


def _detail(small: Laps, large: Laps) -> str:
    ours, baseline = median(small.ours), median(small.baseline)
    return (
        f"{small}; ten times the size takes "
        f"{median(large.ours) / ours:.1f}x (baseline {median(large.baseline) / baseline:.1f}x)"
    )


def _shipped(
    title: str, folder: str, sizes: dict[str, int], *, each_at_most: float, mean_at_most: float
) -> Iterator[Figure]:
    """Workloads compiled and exported, on the release template."""
    with tempfile.TemporaryDirectory() as scratch:
        laps = _race(exported(_make_project(Path(scratch, "project"), [folder])), sizes, ".gd")
    rounds = zip(*(small.ratios for small, _ in laps.values()), strict=True)
    yield Figure(f"{title}: geometric mean", list(map(geometric_mean, rounds)), "x", at_most=mean_at_most)
    for name, (small, large) in laps.items():
        yield Figure(f"{title}: {name}", small.ratios, "x", at_most=each_at_most, note=_detail(small, large))


def natural() -> Iterator[Figure]:
    return _shipped("Natural Python", "natural", NATURAL, each_at_most=2, mean_at_most=1.2)


def held_out() -> Iterator[Figure]:
    return _shipped("Held out", "held_out", HELD_OUT, each_at_most=2, mean_at_most=1.2)


def compiled() -> Iterator[Figure]:
    return _shipped("Compiled", "workloads", SIX_WORKLOADS, each_at_most=1.5, mean_at_most=1)


def cpython() -> Iterator[Figure]:
    """What it costs CPython to cross into the engine, on the editor binary."""
    with tempfile.TemporaryDirectory() as scratch:
        project = _make_project(Path(scratch), ["workloads", "cpython"])
        toolchain.prepare(project)
        sizes = {"moving_nodes": SIX_WORKLOADS["moving_nodes"], **CROSSINGS, "multimesh": 50_000}
        laps = _race(on_editor(project), sizes, ".py")
    for name, (small, large) in laps.items():
        if name == "multimesh":
            speedups = [1 / ratio for ratio in small.ratios]
            yield Figure(f"CPython: {name}, speed-up", speedups, "x", at_least=10, note=_detail(small, large))
        else:
            yield Figure(f"CPython: {name}", small.ratios, "x", at_most=3, note=_detail(small, large))
