"""Players with perfect memory. They know only what is shown or sounded, never what the rules hold."""

import colorsys
import math

from godot import KEY_LEFT, KEY_PAGEDOWN, KEY_PAGEUP, KEY_RIGHT
from minigames.memory.frame.screen.look import Look


class Player:
    def __init__(self, table):
        self.table = table
        self.engine = table.engine
        self.cells = table.cells()

    def study(self, is_new):
        pass


class TapPlayer(Player):
    """Keeps the tiles still to tap, in order."""

    async def right(self):
        await self.table.press(self.due.pop(0))

    async def wrong(self):
        await self.table.press(next(t for t in self.cells if t.look == Look.PLAIN and self.is_wrong(t)))

    def is_wrong(self, tile):
        return tile != self.due[0]


class PlaybackPlayer(TapPlayer):
    def study(self, is_new):
        if is_new:
            self.due, self.lit = [], []
        lit = [tile for tile in self.cells if tile.look == Look.LIT]
        if lit != self.lit:
            self.due += lit
        self.lit = lit


class PatternPlayer(TapPlayer):
    def study(self, is_new):
        self.due = [tile for tile in self.cells if tile.look == Look.LIT]

    def is_wrong(self, tile):
        return tile not in self.due


class NumberPlayer(TapPlayer):
    def study(self, is_new):
        self.due = sorted((tile for tile in self.cells if tile.text), key=lambda tile: int(tile.text))


class PairsPlayer(Player):
    def __init__(self, table):
        super().__init__(table)
        self.unseen = [tile for tile in self.cells if tile.look == Look.CARD]
        self.known = []

    async def turn(self, tile):
        await self.table.press(tile)
        if tile in self.unseen:
            self.unseen.remove(tile)
            self.known.append((tile.shape, tile))

    def twins(self):
        pairs = ((a, b) for a in self.known for b in self.known if a[0] == b[0] and a[1] != b[1])
        return next(pairs, ())

    async def right(self):
        await self.turn(first := self.twins()[0][1] if self.twins() else self.unseen[0])
        twins = self.twins()
        await self.turn(next(tile for _, tile in twins if tile != first) if twins else self.unseen[0])
        self.known = [card for card in self.known if card[1].look != Look.RIGHT]


class QuizPlayer(Player):
    async def right(self):
        (answer,) = [tile for tile in self.table.answers() if self.is_true(tile)]
        await self.table.press(answer)

    async def wrong(self):
        await self.table.press(next(tile for tile in self.table.answers() if not self.is_true(tile)))


class TallyPlayer(QuizPlayer):
    def study(self, is_new):
        self.colors = [tile.color for tile in self.cells]

    def is_true(self, answer):
        return int(answer.text) == self.colors.count(self.table.find("Subject").color)


class ObservePlayer(QuizPlayer):
    def study(self, is_new):
        self.shapes = [tile.shape for tile in self.cells]
        self.colors = {tile.shape: tile.color for tile in self.cells}

    def is_true(self, answer):
        question = self.table.says("Prompt")
        if question in ("¿De qué color era?", "What colour was it?"):
            return answer.color == self.colors[self.table.find("Subject").shape]
        if question in ("¿Qué había aquí?", "What was here?"):
            return answer.shape == self.shapes[[tile.text for tile in self.cells].index("?")]
        assert question in ("¿Cuál NO estaba?", "Which was NOT there?")
        return answer.shape not in self.shapes


class VerbalPlayer(Player):
    def __init__(self, table):
        super().__init__(table)
        self.seen = set()

    async def call(self, honestly):
        word = self.table.says("Word")
        said = ("Vista", "Seen") if (word in self.seen) == honestly else ("Nueva", "New")
        self.seen.add(word)
        await self.table.press(next(tile for tile in self.table.answers() if tile.text in said))

    async def right(self):
        await self.call(True)

    async def wrong(self):
        await self.call(False)


class SliderPlayer(Player):
    pause = 0.0
    """In seconds, after each slider."""

    async def slide(self, name, share):
        slider = self.table.find(name)
        ends = slider.point_for(0), slider.point_for(0).replace(x=slider.size.x - slider.point_for(0).x)
        await self.table.press(slider.get_global_transform_with_canvas() * ends[0].lerp(ends[1], share))
        await self.engine.seconds(self.pause)

    async def wrong(self):
        await self.table.press(self.table.find("Confirm"))


class ChromaPlayer(SliderPlayer):
    def study(self, is_new):
        color = self.table.find("Target").color
        self.hue, self.lightness, self.saturation = colorsys.rgb_to_hls(color.r, color.g, color.b)

    async def right(self):
        for name, top in (("Hue", 359), ("Saturation", 100), ("Lightness", 100)):
            share = getattr(self, name.lower())
            if self.table.device != "keyboard":
                await self.slide(name, share)
                continue
            await self.table.tab_to(self.table.find(name))
            pages, steps = divmod(round(share * top), 15)
            for key in [KEY_PAGEDOWN] * (top // 15 + 1) + [KEY_PAGEUP] * pages + [KEY_RIGHT] * steps:
                await self.engine.key(key)
        await self.table.press(self.table.find("Confirm"))


class PitchPlayer(SliderPlayer):
    def hear(self):
        """In cents, from an arbitrary zero."""
        synth = self.table.find("Synth")
        assert synth.playing
        return 1200 * math.log2(synth.pitch_scale)

    def study(self, is_new):
        self.target = self.hear()

    async def right(self):
        if self.table.device == "keyboard":
            await self.table.tab_to(self.table.find("Pitch"))
            await self.engine.key(KEY_RIGHT)
            while abs(self.hear() - self.target) > 10:
                await self.engine.key(KEY_LEFT if self.hear() > self.target else KEY_RIGHT)
        else:
            await self.slide("Pitch", 0)
            lowest = self.hear()
            await self.slide("Pitch", 1)
            # A finger is not exact: land a little off, and finish with the fine steps.
            await self.slide("Pitch", (self.target - lowest) / (self.hear() - lowest) + 0.015)
            while self.hear() - self.target > 10:
                await self.table.press(self.table.find("PitchLess"))
        await self.table.press(self.table.find("Confirm"))


PLAYERS = {
    "SimonSays": PlaybackPlayer,
    "Memory": PatternPlayer,
    "MemoryColors": TallyPlayer,
    "VerbalMemory": VerbalPlayer,
    "NumberedSequence": NumberPlayer,
    "VarHack": NumberPlayer,
    "Pairs": PairsPlayer,
    "Recall": PlaybackPlayer,
    "Observe": ObservePlayer,
    "Tally": TallyPlayer,
    "ChromaLock": ChromaPlayer,
    "PitchLock": PitchPlayer,
}
