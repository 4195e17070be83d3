"""What the Godot editor asks of a script language. A game never imports this package."""
