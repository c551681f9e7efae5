"""The display list, and the shapes, colours and pictures that go into it."""
