"""The nodes that the scripts need, each with the engine class that it must be or extend.

`install --keep-scene` checks a hub's scene against these tables too, so this file imports nothing.
"""

PANEL = "CanvasLayer/GameOverPanel"
CRABS = {
    "red": "Crabs/CrabRed",
    "blue": "Crabs/CrabBlue",
    "green": "Crabs/CrabGreen",
    "yellow": "Crabs/CrabYellow",
}
MAIN_NODES = {path: "Area2D" for path in CRABS.values()} | {
    "CanvasLayer/ScoreLabel": "Label",
    "CanvasLayer/InfoLabel": "Label",
    "CanvasLayer/backButton": "Button",
    PANEL: "Panel",
    f"{PANEL}/Title": "Label",
    f"{PANEL}/Score": "Label",
    f"{PANEL}/CoinsEarned": "Label",
    f"{PANEL}/Buttons/RetryButton": "TextureButton",
    f"{PANEL}/Buttons/BackButton": "TextureButton",
    "intro_panel": "Control",
    "intro_panel/Button": "Button",
}
CRAB_NODES = {"AnimatedSprite2D": "AnimatedSprite2D", "AudioStreamPlayer": "AudioStreamPlayer"}
