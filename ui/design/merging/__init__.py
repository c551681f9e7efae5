"""Merging a co-designer's copy of a set."""
