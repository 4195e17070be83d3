"""The frequencies that the game can play."""

LOWEST_HZ = 55
HIGHEST_HZ = 4000
