"""The crawl's map painter."""
