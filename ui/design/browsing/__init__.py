"""A set's cards as a table, a gallery or a die table."""
