"""The brawl's default bot."""
