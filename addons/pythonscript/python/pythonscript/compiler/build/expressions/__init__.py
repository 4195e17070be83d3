"""Names, attributes, operators and assignment targets."""
