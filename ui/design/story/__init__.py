"""The story editor: a graph of chapters, and the forms of whichever is chosen."""
