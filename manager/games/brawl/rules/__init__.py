"""The brawl's state, its actions, and what they set off."""
