"""A story on paper: its campaign book, its party sheet, and the cards that only it uses."""
