"""One module a command. Each has `register(subparsers)`, and imports what is slow only when run."""
