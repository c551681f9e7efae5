"""Working together: a three-way merge of two copies of a set."""
