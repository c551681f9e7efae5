"""Brawl positions to and from scenario files."""
