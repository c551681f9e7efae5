"""The crawl's state, its actions, and what they set off."""
