"""What a name in a script stands for, worked out from the text and the engine's API without running it."""
