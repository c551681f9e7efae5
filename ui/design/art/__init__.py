"""Putting pictures on cards."""
