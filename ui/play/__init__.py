"""The Play workspace: campaigns, and the table that a game is played on."""
