"""GDScript text: expressions, lines, local declarations and whole scripts."""
