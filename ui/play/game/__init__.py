"""A game in progress, and what stands around its screen."""
