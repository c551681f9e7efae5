"""The page on which cards are edited."""
