"""The brawl's screen: the laptop as game master."""
