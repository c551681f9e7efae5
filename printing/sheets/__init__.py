"""Where cards and marks lie on a sheet. Millimetres from the top left; nothing is painted here."""
