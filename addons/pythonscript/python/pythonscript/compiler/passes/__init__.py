"""Rewrites of finished IR. Each module is one pass, and `pipeline.PASSES` gives their order."""
