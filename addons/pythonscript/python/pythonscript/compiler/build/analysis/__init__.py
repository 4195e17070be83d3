"""Questions about mypy's tree that decide how, or whether, something is built."""
