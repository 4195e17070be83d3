"""A hierarchy whose fields, attributes, properties and methods override each other under awkward names."""

from dataclasses import replace

from differential.templates import Grammar, Writer, class_text, lines

# Many mean something to GDScript, or to the engine's Object, RefCounted or Script.
CLASS_NAMES = lines("Unit ¦ Hero ¦ Tank ¦ Node ¦ Key ¦ Timer ¦ Array ¦ Object ¦ Error ¦ Py ¦ Color ¦ Signal")
MEMBER_NAMES = lines("""
    power ¦ speed ¦ level ¦ cost ¦ get ¦ set ¦ free ¦ size ¦ name ¦ script ¦ reference ¦ call ¦ new ¦ signal
    var ¦ func ¦ _init ¦ _get ¦ to_string ¦ _to_string ¦ duplicate ¦ reload ¦ connect ¦ floor ¦ load ¦ PI
    append ¦ keys ¦ count ¦ resource_name ¦ changed ¦ get_class ¦ _hidden ¦ año ¦ Vector2 ¦ value ¦ super_
""")
KINDS = ["field", "field", "attribute", "constant", "property", "method", "method", "static", "classmethod"]
ARITHMETIC = lines(
    "(«int» + «int») ¦ («int» - «int») ¦ («int» % 7) ¦ («int» if «int» > 2 else «int») ¦ note(«int»)"
)
TESTS = [
    *lines("""
        note(isinstance(«object», «class»)) ¦ note(type(«object») is «class») ¦ note(type(«object»).__name__)
        note(type(«object») == type(«object»)) ¦ note(«object» is «object») ¦ note(«object» == «object»)
        note(isinstance(«object», («class», «class»))) ¦ note(issubclass(kind, «class»)) ¦ note(kind(«int»))
        note(«object».__class__.__name__) ¦ note(«object» in [«object», «object»]) ¦ note(«class»(«int»))
        note(type(first)(«int»)) ¦ note(first.copied()) ¦ note([k(1) for k in (kind, «class»)])
        first = second
    """),
    "match «object»:\n    case «class»():\n        note(1)\n    case «class»():\n        note(2)",
]


def uses(kind, owner, name):
    """Templates for int expressions that use a member."""
    if kind in ("method", "static", "classmethod"):
        return [f"{owner}.{name}(«int»)", f"apply({owner}.{name}, «int»)"]
    return [f"{owner}.{name}"] * 2


class Hierarchy:
    def __init__(self, rng):
        self.rng = rng
        self.classes = rng.sample(CLASS_NAMES, 4)
        self.root = self.classes[0]
        self.parents = {cls: rng.choice(self.classes[:at]) for at, cls in enumerate(self.classes) if at}
        names = rng.sample(MEMBER_NAMES + self.classes[1:2], 7)
        self.members = dict(zip(names, ["field", *rng.choices(KINDS, k=6)], strict=True))
        self.are_records = rng.random() < 0.25

    def expression(self, before, owner, extras=()):
        """It uses only earlier members, so that nothing recurses."""
        leaves = ["1", "4", *extras]
        for name, kind in list(self.members.items())[: list(self.members).index(before)]:
            if owner == "self" or (owner and kind in ("constant", "static", "classmethod")):
                leaves += [use.replace("«int»", "2") for use in uses(kind, owner, name)[:1]] * 2
        return Writer(self.rng, Grammar({}, {"int": leaves}, {"int": ARITHMETIC}, [])).fill("«int»", [], 2)

    def member(self, cls, name, kind):
        rng, is_override = self.rng, cls != self.root
        if kind in ("attribute", "constant"):
            annotation = ": ClassVar[int]" if kind == "constant" else ": int" if self.are_records else ""
            return f"{name}{annotation} = {rng.randint(0, 9)}"
        if kind == "property":
            value = self.expression(name, "self", [f"super().{name}"] * 3 * is_override)
            field = next(iter(self.members))
            return (
                f"@property\ndef {name}(self) -> int:\n    return {value}\n"
                f"@{name}.setter\ndef {name}(self, n: int) -> None:\n"
                f"    self.{field} = n + {rng.randint(0, 3)}"
            )
        decorator, owner = {"static": ("@staticmethod\n", ""), "classmethod": ("@classmethod\n", "cls")}.get(
            kind, ("", "self")
        )
        inherited = [f"super().{name}(n)"] * 3 if is_override and owner else []
        value = self.expression(name, owner, ["n", "n", *inherited])
        effect = f"self.{next(iter(self.members))} += 1\n    " * (owner == "self" and rng.random() < 0.4)
        parameters = ", ".join(filter(None, [owner, "n: int"]))
        return f'{decorator}def {name}({parameters}) -> int:\n    note("{cls}")\n    {effect}return {value}'

    def construction(self, cls, fields):
        rng = self.rng
        if self.are_records:
            if cls == self.root:
                return [f"{name}: int = {at}" for at, name in enumerate(fields)]
            hook = f"def __post_init__(self) -> None:\n    self.{fields[0]} *= 2"
            return [
                each
                for each in (f"{fields[-1]}: int = 6", f"of_{cls}: str = 'r'", hook)
                if rng.random() < 0.5
            ]
        if cls == self.root:
            steps = [f"self.{name} = n + {at}" for at, name in enumerate(fields)]
            steps += [f"note({self.expression(list(self.members)[-1], 'self')})"]
        elif rng.random() < 0.7:
            start = rng.choice(["super().__init__(n + 1)", f"{self.parents[cls]}.__init__(self, n)"])
            steps = [f"self.{rng.choice(fields)} = n * 2", start, "self.__own = note(n)"]
            rng.shuffle(steps)
        else:
            return []
        return ["def __init__(self, n: int) -> None:\n    " + "\n    ".join(steps)]

    def definition(self, cls):
        fields = [name for name, kind in self.members.items() if kind == "field"]
        members = self.construction(cls, fields)
        for name, kind in self.members.items():
            if kind != "field" and (cls == self.root or self.rng.random() < 0.4):
                members.append(self.member(cls, name, kind))
        if cls == self.root:
            members.append(f"def copied(self) -> Self:\n    return type(self)(self.{fields[0]})")
        if cls == self.root and not self.are_records:
            shown = " ".join(f"{{self.{name}}}" for name in fields)
            members.append(f'def __repr__(self) -> str:\n    return f"{{type(self).__name__}} {shown}"')
        return "@dataclass\n" * self.are_records + class_text(
            f"class {cls}({self.parents.get(cls, '')})", members
        )


def draw(rng):
    hierarchy = Hierarchy(rng)
    root, *others = classes = hierarchy.classes
    variables = {
        "a": ("int", "3", "0"),
        "first": (root, f"{root}(1)", f"{others[0]}(2)"),
        "second": (root, f"{others[1]}(5)", f"{others[2]}(0)"),
        "exact": (others[2], f"{others[2]}(3)", f"{others[2]}(4)"),
        "either": (f"{others[0]} | {others[1]}", f"{others[0]}(2)", f"{others[1]}(7)"),
        "anything": ("Any", f"{others[2]}(1)", f"{root}(6)"),
        "kind": (f"type[{root}]", root, others[1]),
    }
    objects = ["first", "first", "second", "second", "exact", "either", "anything"]
    grammar = Grammar(variables, {"int": ["a", "2"], "object": objects, "class": classes}, {}, TESTS, depth=2)
    definitions = "".join(map(hierarchy.definition, classes))
    expressions, statements = list(ARITHMETIC), ["note(«int»)"] * 20
    for name, kind in hierarchy.members.items():
        expressions += uses(kind, "«object»", name)
        if kind in ("constant", "static", "classmethod"):
            expressions += [*uses(kind, "«class»", name), *uses(kind, "kind", name)]
        if kind in ("field", "attribute", "property"):
            statements += [f"«object».{name} = «int»", f"«object».{name} += «int»"] * 2
            statements += [f"match «object»:\n    case «class»({name}=k§) if k§ > «int»:\n        note(k§)"]
        if kind == "method" and definitions.count(f"def {name}(") == 1:  # Skipping an override is refused.
            expressions.append(f"{others[2]}.{name}(exact, «int»)")
    return replace(
        grammar, expressions={"int": expressions}, statements=TESTS + statements, definitions=definitions
    )
