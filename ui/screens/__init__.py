"""What a game's screen implements, and what it is given."""
