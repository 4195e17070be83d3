"""Plays the crab game through real input events, and reads it as GDScript could."""

from godot import Engine, Node

SCENE = "res://minigames/nyuron_color/scenes/Main.tscn"
MENU = "res://scenes/main_menu.tscn"
COLORS = ["red", "blue", "green", "yellow"]
FRAME = 1 / 60
HURRY = 0.1


def other_than(*colors):
    return next(color for color in COLORS if color not in colors)


class Player:
    def __init__(self, engine, scene=SCENE):
        self.engine = engine
        self.scene = scene
        self.flashes = []

    @property
    def main(self):
        return self.engine.scene

    async def enter(self, seed=1):
        await self.engine.load_scene(self.scene)
        self.main.use_seed(seed)
        self.listen()
        return self.main

    def listen(self):
        self.flashes = flashes = []
        for color in COLORS:
            self.crab(color).flashed.connect(lambda color: flashes.append(color))

    def crab(self, color):
        return self.main.get_node(f"Crabs/Crab{color.capitalize()}")

    @property
    def resume_button(self):
        """The original scene has none: there the pause button toggles."""
        return self.main.panel.get_node_or_null("Buttons/ResumeButton") or self.main.backButton

    def sprite(self, color):
        return self.crab(color).get_node("AnimatedSprite2D")

    def lit(self):
        return [color for color in COLORS if self.sprite(color).animation == "talk"]

    def sounding(self):
        return [color for color in COLORS if self.crab(color).get_node("AudioStreamPlayer").playing]

    def says(self, text):
        return self.main.info_label.visible and self.main.info_label.text == text

    def panel(self):
        """The texts on the pause or game-over panel; none when it is hidden."""
        labels = [self.main.panel.get_node(name) for name in ("Title", "Score", "CoinsEarned")]
        return [label.text for label in labels if label.is_visible_in_tree()]

    async def hurry_to(self, text):
        self.engine.set_frame_time(HURRY)
        await self.engine.until(lambda: self.says(text), seconds=60)
        self.engine.set_frame_time(FRAME)
        await self.engine.frames(2)

    async def frames_until(self, predicate):
        start = Engine.get_process_frames()
        await self.engine.until(predicate)
        return Engine.get_process_frames() - start

    async def start(self, length=1, seed=1):
        """Stops as the playback of a first round of this length begins."""
        main = await self.enter(seed)
        await self.engine.tap(main.intro_button)
        await self.engine.until(lambda: self.says("Observa..."))
        for _ in range(length - 1):
            main._add_color_to_sequence()
        return main

    async def start_turn(self, length=1, seed=1):
        main = await self.start(length, seed)
        await self.hurry_to("Tu turno")
        self.flashes.clear()
        return main

    async def tap(self, color, finger=0):
        await self.engine.tap(self.crab(color), finger)
        await self.engine.seconds(0.12)

    async def quick_taps(self, colors, gap, fingers=(0, 0)):
        """Touches the crabs exactly `gap` frames apart."""
        for color, finger in zip(colors, fingers, strict=True):
            self.engine.touch(self.crab(color), True, finger)
            self.engine.touch(self.crab(color), False, finger)
            if gap:
                await self.engine.frames(gap)
        await self.engine.frames(2)

    async def answer(self):
        for color in list(self.main.sequence)[len(self.main.player_input) :]:
            await self.tap(color)

    async def miss(self):
        await self.tap(other_than(self.main.sequence[len(self.main.player_input)]))

    def android_back(self):
        self.engine.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)

    async def reach(self, phase):
        if phase in ("intro", "starting"):
            main = await self.enter()
            if phase == "starting":
                await self.engine.tap(main.intro_button)
        elif phase == "showing":
            await self.start()
        else:
            await self.start_turn()
            if phase != "turn":
                await self.answer()
            if phase == "praise":
                await self.engine.until(lambda: self.says("Bien hecho!"))
        return self.main
