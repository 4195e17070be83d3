"""pytest inside the real engine. Enable it with `-p pythonscript.testing.plugin`."""
