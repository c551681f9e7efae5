"""The Abilities page, on which a designer builds rules from lists."""
