"""What a template is, what its fields stand for, and the templates that suit any card."""
