"""Text with its markup: measured, wrapped and fitted to a box."""
