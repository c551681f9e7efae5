"""Reading a set's pictures, in pixels or as SVG."""
