"""Installs the downloads and uses them. Every step asserts."""
