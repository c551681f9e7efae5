"""What happens in a brawl, and how the log words it."""
