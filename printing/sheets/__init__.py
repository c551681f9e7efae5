"""Where cards and marks lie on a sheet, in millimetres from its top left."""
