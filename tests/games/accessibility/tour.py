"""Visits every screen as a player would. Each tour yields a name and the screen's root."""

from games.memory.sessions import NAMES
from games.nyuron_color.player import MENU

PICKER = "res://minigames/memory/picker/picker.tscn"
CRAB_LENGTHS = [2, 5, 8, 12, 15, 20]  # One for each tip; between them, every trophy.


async def crab_game(player, device, lengths=CRAB_LENGTHS):
    engine = player.engine
    yield "intro", await player.enter()
    for page in ("SettingsButton", "ProgressButton"):
        await device.tap(page)
        yield page, engine.scene
        await device.tap("Back")
    yield "playback", await player.start()
    await player.hurry_to("Tu turno")
    yield "turn", engine.scene
    await device.tap("backButton")
    yield "pause", engine.scene
    await device.tap("ResumeButton")
    await player.answer()
    await player.hurry_to("Bien hecho!")
    yield "praise", engine.scene
    for length in lengths:
        await player.start_turn(length)
        await player.miss()
        await engine.seconds(0.5)
        yield f"lost at {length}", engine.scene


async def menu(device, names=NAMES):
    device.history.write_text(
        "[SimonSays]\nstandard=[1, 30, 4]\nrelaxed=[0]\n[VerbalMemory]\nstandard=[160]\n"
        "[Tally]\nladder=[6, 35, 0]\n[Memory]\nladder=[35]\n"
    )
    device.records.write_text(
        "[Pairs]\nAttempt limit=[0, 119000]\n[Memory]\nForgiving=[3, 100000]\nKids=[1, 9]\n"
    )
    yield "picker", await device.engine.load_scene(PICKER)
    scene = await device.engine.load_scene(MENU)
    yield "menu", scene
    for name in names:
        await device.tap(name)
        yield f"{name}'s page", scene
        await device.tap("ShowPresets")
        yield f"{name}'s presets", scene
        await device.tap("Back")
        await device.tap("Back")
    await device.tap("ProgressButton")
    for name in names:
        await device.tap("Next")
        yield f"{name}'s progress", scene
        await device.tap("ShowLevels")
        yield f"{name}'s other chart", scene


async def end_page(table, device):
    table.engine.set_frame_time(0.1)
    scene = await table.engine.load_scene(PICKER)
    await device.tap("NumberedSequence")
    for button, right in (("Play", True), ("Again", False)):
        await table.engine.tap(device.find(button))
        await table.join("NumberedSequence")
        while await table.until("answer"):
            await (table.player.right() if right else table.player.wrong())
        await table.engine.frames(3)
        yield f"end page after {button}", scene


async def memory_game(table, name, **options):
    """Its easiest preset, with one mistake, to the win."""
    table.engine.set_frame_time(0.1)
    await table.open(name, preset="Kids", **options)
    yield "gate", table.frame
    await table.until("study", "answer")
    yield "study", table.frame
    await table.until("answer")
    yield "answer", table.frame
    await table.press(table.find("Pause"))
    yield "pause", table.frame
    await table.press(table.find("Go"))
    if name != "Pairs":
        await table.answer(right=False)
        yield "mistake", table.frame
    while await table.until("answer", "result") and table.phase == "answer":
        await table.player.right()
    yield "result", table.frame
    assert (await table.result())["won"]
