"""The player's games: the choice that they follow, their clock, and how each is saved."""
