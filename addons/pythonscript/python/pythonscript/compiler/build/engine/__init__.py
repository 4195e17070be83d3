"""The engine's API, and the script members that it sees."""
