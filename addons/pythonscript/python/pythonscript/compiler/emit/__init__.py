"""IR to text. Nothing else writes GDScript."""
