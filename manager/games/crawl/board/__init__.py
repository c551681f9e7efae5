"""The floor: its squares, routes, sight, and the layouts of map cards."""
