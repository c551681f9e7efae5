"""The brawl's map editor."""
