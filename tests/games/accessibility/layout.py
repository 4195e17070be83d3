"""Checks of whatever is on screen. Each gives a list of faults, in words."""

import itertools
import re

from godot import HORIZONTAL_ALIGNMENT_LEFT, BaseButton, Button, Control, Label, Rect2, Slider, Vector2

LEAST_TARGET = 36
WIDTH = 270
SLACK = 0.01


def area(control):
    """In window pixels."""
    to_window = control.get_viewport().get_final_transform() * control.get_global_transform_with_canvas()
    if control.get("look") is not None:  # A tile is hit at its full size, even while it turns or sinks.
        return to_window * control.get_transform().affine_inverse() * Rect2(control.position, control.size)
    return to_window * Rect2(Vector2.ZERO, control.size)


def showing(screen):
    """Not the demonstration's small board, which is a picture of a game."""
    controls = screen.find_children("*", "Control", True, False)
    return [
        node for node in controls if node.is_visible_in_tree() and "SmallBoard" not in str(node.get_path())
    ]


def words_of(control):
    return control.atr(control.text) if isinstance(control, Label | Button) else ""


def texts(screen):
    return [control for control in showing(screen) if words_of(control)]


def targets(screen):
    """A tile that takes no input is a picture."""
    controls = [node for node in showing(screen) if isinstance(node, BaseButton | Slider)]
    return [control for control in controls if control.get("takes_input") is not False]


def ink_area(control):
    """Where a label's letters are."""
    if not isinstance(control, Label):
        return area(control)
    if control.text_overrun_behavior:
        return area(control).grow(-3 * area(control).size.y / control.size.y)
    letters = [control.get_character_bounds(index) for index in range(len(words_of(control)))]
    letters = [letter for letter in letters if letter.has_area()]
    bounds = letters[0]
    for letter in letters:
        bounds = bounds.merge(letter)
    zoom = area(control).size / control.size
    return Rect2(area(control).position + bounds.position * zoom, bounds.size * zoom)


def _outgrows_itself(control):
    if isinstance(control, Label) and control.get_visible_line_count() < control.get_line_count():
        return True
    if isinstance(control, Button) and control.clip_text:
        font = control.get_theme_default_font()
        width = font.get_string_size(
            control.text, HORIZONTAL_ALIGNMENT_LEFT, -1, control.get_theme_font_size("font_size")
        ).x
        margins = control.get_theme_stylebox("normal").get_minimum_size().x
        return width > control.size.x - margins - (control.icon.get_width() if control.icon else 0)
    # Godot lets a control grow past the offsets that it was given.
    anchored = Vector2(control.anchor_right - control.anchor_left, control.anchor_bottom - control.anchor_top)
    given = Vector2(control.offset_right - control.offset_left, control.offset_bottom - control.offset_top)
    given += anchored * control.get_parent_area_size()
    return control.size.x > given.x + SLACK or control.size.y > given.y + SLACK


def overflowing(screen):
    """Text that is cut, outgrows its place, is shrunk below the font's size or runs into other text."""
    found = texts(screen)
    faults = [f"{words_of(control)!r} overflows" for control in found if _outgrows_itself(control)]
    faults += [f"{words_of(c)!r} is shrunk" for c in found if c.get_theme_font_size("font_size") < 16]
    inks = [(words_of(control), ink_area(control).grow(-1)) for control in found]
    pairs = itertools.combinations(inks, 2)
    return faults + [f"{a!r} meets {b!r}" for (a, one), (b, other) in pairs if one.intersects(other)]


def untranslated(screen, catalog):
    """Spanish that shows, or is read out, where `catalog` has other words."""
    phrases = [re.escape(spanish) for spanish, english in catalog.items() if spanish != english]
    pattern = re.compile(re.sub(r"\\{\w+\\}", r"\\d+", "|".join(phrases)))
    said = [words_of(control) for control in texts(screen)]
    said += [control.get_accessibility_name() for control in showing(screen)]
    parts = {part for words in said for part in [words, *re.split(r", |\n", words)]}
    return [f"{part!r} is in Spanish" for part in parts if pattern.fullmatch(part)]


def hard_to_touch(screen, least=LEAST_TARGET):
    window = screen.get_viewport().size
    pixels = least * min(window.x / WIDTH, window.y / 480) - SLACK
    areas = [(control.name, area(control)) for control in targets(screen)]
    faults = [f"{name} is small" for name, rect in areas if min(rect.size.x, rect.size.y) < pixels]
    pairs = itertools.combinations(areas, 2)
    return faults + [
        f"{a} overlaps {b}" for (a, one), (b, other) in pairs if one.grow(-SLACK).intersects(other)
    ]


def unsafe(screen, safe):
    safe = Rect2(safe).grow(SLACK)
    needed = [(c.name, area(c)) for c in targets(screen)] + [(c.name, ink_area(c)) for c in texts(screen)]
    return [f"{name} is outside the safe area" for name, rect in needed if not safe.encloses(rect)]


def nameless(screen):
    unnamed = [c for c in targets(screen) if not c.get_accessibility_name() and not words_of(c)]
    unfocusable = [
        c
        for c in targets(screen)
        if c.focus_mode == Control.FOCUS_NONE and not c.name.endswith(("Less", "More"))
    ]
    return [f"{c.name} has no name" for c in unnamed] + [f"{c.name} takes no focus" for c in unfocusable]


def out_of_reach(screen):
    """Buttons that no arrows lead to from the focus, on a screen that has one."""
    reached = [focus] if (focus := screen.get_viewport().gui_get_focus_owner()) else []
    for control in reached:
        neighbours = {control.find_valid_focus_neighbor(side) for side in range(4)}
        reached.extend(neighbours - {None, *reached})
    buttons = [c for c in targets(screen) if isinstance(c, BaseButton) and c.focus_mode == Control.FOCUS_ALL]
    return [f"{button.name} is out of reach" for button in buttons if reached and button not in reached]
