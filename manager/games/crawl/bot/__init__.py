"""The crawl's default bot."""
