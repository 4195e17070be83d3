"""A project that uses each kind of declaration, with GDScript on both sides of it."""

SETTINGS = """
    [autoload]
    Bank="*res://bank.gd"
"""
NAMES = {
    "bank.gd": """
        extends Node
        var coins := 12
        func pay(amount: int) -> bool:
            coins -= amount
            return coins >= 0
        func is_worm(thing) -> bool: return thing is Worm
    """,
    "old/snail.gd": """
        class_name Snail extends Node2D
        signal moved(by: int)
        enum Pace { SLOW, SLOWER }
        const SHELLS = 1
        static var made := 0
        var length: int
        func _init(long := 2):
            length = long
            made += 1
        static func twice(number: int) -> int: return number * 2
        func crawl() -> void: moved.emit(length)
    """,
    "old/fast_snail.gd": "extends Snail\n",
    "item.py": """
        from godot import Resource, export, exposed

        @exposed(class_name="Item")
        class Item(Resource):
            price = export(int, default=1)
    """,
    "sword.tres": """\
        [gd_resource type="Resource" script_class="Item" format=3]
        [ext_resource type="Script" path="res://item.py" id="1"]
        [resource]
        script = ExtResource("1")
        price = 9
    """,
    "pets/queen.py": """
        from godot import exposed
        from pets.worm import PinkWorm

        @exposed(class_name="Queen")
        class Queen(PinkWorm):
            pass
    """,
    "pets/worm.py": """
        from __future__ import annotations
        from godot import Node2D, Vector2, export, exposed
        from item import Item

        @exposed(class_name="Worm")
        class PinkWorm(Node2D):
            bag = export(list[Item])
            snack = export(Item)

            def __init__(self, length: int = 1) -> None:
                self.length = length
                self.heading = Vector2.UP

            @classmethod
            def of_length(cls, length: int) -> PinkWorm:
                return cls(length)

            def grow(self, by: int = 1) -> int:
                self.length += by
                return self.length

            @staticmethod
            def hatch() -> "PinkWorm":
                return PinkWorm(5)
    """,
    "pets/worm.tscn": """\
        [gd_scene format=3]
        [ext_resource type="Script" path="res://pets/worm.py" id="1"]
        [ext_resource type="Script" path="res://item.py" id="2"]
        [ext_resource type="Resource" path="res://sword.tres" id="3"]
        [node name="Worm" type="Node2D"]
        script = ExtResource("1")
        bag = Array[ExtResource("2")]([ExtResource("3")])
    """,
    "keeper.py": """
        from godot import Node, export, exposed
        from godot.globals import Bank, Snail
        from old.fast_snail import FastSnail
        from pets.worm import PinkWorm

        @exposed
        class Keeper(Node):
            favourite = export(Snail, default=None)

            def length_of(self, snail: Snail | None) -> int:
                return snail.length + 1 if snail is not None else 0

            def _ready(self) -> None:
                snail, fast = Snail(3), FastSnail.new()
                fast.name = "Fast"
                for child in (snail, fast, PinkWorm()):
                    self.add_child(child)
                snail.moved.connect(lambda by: print("moved", by))
                snail.crawl()
                snail.length += 4
                snail.position = snail.position.replace(x=2)
                print(self.length_of(snail), self.length_of(None), snail.position.x, fast.name)
                print(Snail.SHELLS, Snail.made, Snail.twice(4), Snail.Pace["SLOWER"])
                print(isinstance(fast, Snail), isinstance(snail, FastSnail), isinstance(self, Snail))
                print([each.length for each in self.get_children(Snail)])
                print(self.get_node("Fast", Snail) is fast)
                self.favourite = fast
                print(Bank.pay(5), Bank.coins, [Bank.is_worm(child) for child in self.get_children()])
    """,
    "names.gd": """
        extends Node
        func _ready():
            var made: Worm = Worm.new(2)
            var placed := load("res://pets/worm.tscn").instantiate() as Worm
            var worms: Array[Worm] = [made, placed, Worm.hatch()]
            for worm in worms:
                add_child(worm)
                print(worm is Worm, " ", worm.grow(), " ", worm.grow(2))
            var item: Item = placed.bag[0]
            made.snack = item
            var inferred := made.length + made.grow() + made.snack.price + made.heading.y
            var queen: Worm = Queen.of_length(4)
            add_child(queen)
            print(inferred, " ", queen is Queen, " ", queen.grow.call())
            print(item.price, " ", load("res://sword.tres") is Item, " ", (self as Node) is Worm)
            var keeper = load("res://keeper.py").new()
            add_child(keeper)
            keeper.set("favourite", made)
            print(keeper.favourite.name)
            get_tree().quit()
    """,
}
NAMES_OUTPUT = """\
true 3 5
true 2 4
true 6 8
19.0 true 5
9 true false
moved 3
8 0 2.0 Fast
1 2 8 1
True False False
[7, 2]
True
True 7 [False, False, True]
Fast
"""

MEMBERS = {
    "base.py": """
        from godot import Label, Node, exposed, onready

        @exposed
        class Base(Node):
            title = onready("Title", Label)
    """,
    "crab.py": """
        from enum import Enum, IntEnum, IntFlag, StrEnum, auto
        from base import Base
        from godot import Color, Gradient, Timer, Vector2, export, exposed, onready, tool_button

        class Mood(Enum):
            CALM = auto()
            CROSS = auto()

        class Hat(StrEnum):
            CAP = auto()
            CROWN = auto()

        class Size(IntEnum):
            SMALL = 1
            VERY_BIG = 4

        class Skill(IntFlag):
            DIG = auto()
            SWIM = auto()
            BOTH = 3

        TOP = 10

        @exposed(tool=True)
        class Crab(Base):
            timer = onready("%Timer", Timer)
            plain = onready("Title")
            speed = export(float, default=2.0, range=(0, TOP, 0.5), or_greater=True, suffix="m", group="Move")
            stride = export(Vector2, suffix="px", group="Move/Walk")
            steps = export(list[int], range=(1, 3), group="Move")
            mood = export(Mood)
            spare = export(Mood, default=Mood.CROSS)
            hat = export(Hat)
            powers = export(int, flags=["Fire", "Ice"])
            skills = export(Skill)
            prices = export(dict[str, float])
            glows = export(dict[Size, Gradient])
            word = export(str, choices=("a", "b"))
            notes = export(str, file="*.txt")
            story = export(str, multiline=True)
            mask = export(int, layers="2d_physics")
            tint = export(Color, alpha=False)

            @tool_button("Calm down", icon="Reload", group="Tools")
            def calm(self) -> None:
                self.mood = Mood.CALM

            async def _ready(self) -> None:
                print(self.title.text, self.timer.wait_time, self.plain is self.title)
                print(self.mood, self.mood is Mood.CROSS, self.spare, self.hat.name, self.powers, self.prices)
                print(Skill.SWIM in self.skills, Skill.DIG in self.skills)
                self.calm()
    """,
    "crab.tscn": """\
        [gd_scene format=3]
        [ext_resource type="Script" path="res://crab.py" id="1"]
        [node name="Crab" type="Node"]
        script = ExtResource("1")
        mood = "CROSS"
        hat = "crown"
        powers = 3
        skills = 2
        prices = Dictionary[String, float]({"cap": 1.5})
        [node name="Title" type="Label" parent="."]
        text = "hello"
        [node name="Timer" type="Timer" parent="Title"]
        unique_name_in_owner = true
    """,
    "maker.py": """
        from crab import Crab
        from godot import Label, Node, PackedScene, Timer, exposed, load

        @exposed
        class Maker(Node):
            def make(self) -> Crab:
                crab = load("res://crab.tscn", PackedScene).instantiate(Crab)
                print([label.text for label in crab.get_children(Label)], len(crab.get_children(Timer)))
                return crab
    """,
    "members.gd": """
        extends Node
        func _ready():
            add_child(load("res://maker.py").new())
            var crab = get_child(0).make()
            print(crab.title)
            add_child(crab)
            print(crab.mood, " ", crab.spare)
            crab.set("spare", "NO_SUCH")
            crab.set("mood", "CROSS")
            var scene := PackedScene.new()
            scene.pack(crab)
            var copy = scene.instantiate()
            print(copy.mood, " ", copy.spare)
            copy.free()
            for entry in crab.get_script().get_script_property_list():
                if entry.usage & (PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP):
                    print("group " if entry.usage & PROPERTY_USAGE_GROUP else "subgroup ", entry.name, ".")
                elif entry.usage & PROPERTY_USAGE_EDITOR and entry.type != TYPE_CALLABLE:
                    prints(entry.name, type_string(entry.type), entry.hint, entry.hint_string + ".")
            get_tree().quit()
    """,
}
MEMBERS_OUTPUT = """\
['hello'] 0
<null>
hello 1.0 True
Mood.CROSS True Mood.CROSS CROWN 3 {'cap': 1.5}
True False
CALM CROSS
CROSS CROSS
group Move.
speed float 1 0,10,0.5,or_greater,suffix:m.
subgroup Walk.
stride Vector2 0 suffix:px.
subgroup .
steps Array 23 2/1:1,3.
group .
mood String 2 CALM,CROSS.
spare String 2 CALM,CROSS.
hat String 2 cap,crown.
powers int 6 Fire,Ice.
skills int 6 Dig:1,Swim:2.
prices Dictionary 23 4:;3:.
glows Dictionary 23 2/2:Small:1,Very Big:4;24/17:Gradient.
word String 2 a,b.
notes String 44 *.txt.
story String 18 .
mask int 8 .
tint Color 21 .
group Tools.
"""

PARTIAL = {
    "ear.py": """
        from godot import Node, exposed

        @exposed
        class Ear(Node):
            def hear(self, who: str, word: str) -> None:
                print(who, "heard", word)
    """,
    "partials.py": """
        from functools import partial
        from ear import Ear
        from godot import Node, defer, exposed, signal

        def add(left: int, right: int) -> int:
            return left + right

        class Counter:
            def count(self, into: list[int], word: str) -> None:
                into.append(len(word))

        @exposed
        class Main(Node):
            said = signal(word=str)

            def bound(self, word: str, index: int, place: tuple[int, int]) -> None:
                print(word, index, place)

            async def later(self, frames: int, word: str) -> None:
                for _ in range(frames):
                    await self.get_tree().process_frame
                print(word, "after", frames)

            async def _ready(self) -> None:
                for index in range(2):
                    self.said.connect(partial(self.bound, index=index, place=(index, 0)))
                self.said.connect(partial(self.later, 2))
                ear = Ear()
                self.said.connect(partial(ear.hear, "ear"))
                first: list[int] = []
                second: list[int] = []
                counter = Counter()
                for into in (first, second):
                    self.said.connect(partial(counter.count, into))
                self.said.emit("one")
                print(first, second, [self.said.is_connected(partial(self.later, n)) for n in (1, 2)])
                self.said.disconnect(partial(self.bound, index=0, place=(0, 0)))
                self.disconnect("said", partial(self.later, 2))
                defer(ear.hear, "nobody", "this")
                defer(ear.add_to_group, "none")
                defer(self.get_parent().add_child, Ear())
                defer(lambda: print("deferred", self.get_parent().get_child_count()))
                defer(Counter().count, first, "seven")
                defer(lambda: print(first))
                defer(self.later, 4, "deferred")
                kept = partial(counter.count, second)
                self.said.disconnect(kept)
                ear.free()
                self.said.emit("four")
                print(first, second, self.is_connected("said", kept))
                more = partial(add, 10)
                print(more(1), list(map(more, [2, 3])))
                await self.get_tree().create_timer(0.2).timeout
                self.get_tree().quit()
    """,
}
PARTIAL_OUTPUT = """\
one 0 (0, 0)
one 1 (1, 0)
ear heard one
[3] [3] [False, True]
four 1 (1, 0)
[3, 4] [3] False
11 [12, 13]
deferred 2
[3, 4, 5]
one after 2
deferred after 4
"""

RPC = {
    "player.py": """
        from godot import Node, exposed, rpc

        @exposed
        class Player(Node):
            def __init__(self) -> None:
                self.heard: list[str] = []

            @rpc("any_peer", "call_local", "reliable")
            def say(self, word: str, times: int) -> None:
                self.heard.append(word * times)

            @rpc
            async def order(self, words: list[str]) -> None:
                await self.get_tree().process_frame
                self.heard.append(f"{words.pop()} from {self.get_multiplayer_authority()}")

            def greet(self) -> None:
                self.rpc("say", "ho", 2)
    """,
    "peers.gd": """
        extends Node
        func side(peer):
            var branch := Node.new()
            add_child(branch)
            var api := SceneMultiplayer.new()
            api.multiplayer_peer = peer
            get_tree().set_multiplayer(api, branch.get_path())
            var player = load("res://player.py").new()
            player.name = "Player"
            branch.add_child(player)
            return player
        func until(done):
            while not done.call():
                OS.delay_msec(2)
                await get_tree().process_frame
        func _ready():
            var host := ENetMultiplayerPeer.new()
            host.set_bind_ip("127.0.0.1")
            host.create_server(0)
            var guest := ENetMultiplayerPeer.new()
            guest.create_client("127.0.0.1", host.host.get_local_port())
            var server = side(host)
            var client = side(guest)
            await until(func(): return server.multiplayer.get_peers() and client.multiplayer.get_peers())
            client.greet()
            await until(func(): return server.heard)
            server.rpc("order", ["go"])
            await until(func(): return len(client.heard) == 2)
            print(server.heard, " ", client.heard)
            var config = client.get_script().get_rpc_config()
            print(config.keys().size(), " ", config["order"].rpc_mode == MultiplayerAPI.RPC_MODE_AUTHORITY)
            get_tree().quit()
    """,
}
RPC_OUTPUT = """\
["hoho"] ["hoho", "go from 1"]
2 true
"""

OUTPUTS = {
    "names.gd": NAMES_OUTPUT,
    "members.gd": MEMBERS_OUTPUT,
    "partials.py": PARTIAL_OUTPUT,
    "peers.gd": RPC_OUTPUT,
}
MAIN = """
    extends Node
    func _ready():
        var path := "res://" + OS.get_cmdline_user_args()[0]
        add_child(load(path if ResourceLoader.exists(path) else path.replace(".py", ".gd")).new())
"""
FILES = {**NAMES, **MEMBERS, **PARTIAL, **RPC, "main.gd": MAIN}
