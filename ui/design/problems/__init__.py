"""A set's problems, found in the background and listed."""
