"""A playthrough's party, as the lobby and the camp show and correct it."""
