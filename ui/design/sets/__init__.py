"""What belongs to a whole set: its name, house rules and versions."""
