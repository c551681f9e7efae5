"""Font faces, and the files that they come from."""
