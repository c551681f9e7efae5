"""The campaigns, and the way into a game."""
