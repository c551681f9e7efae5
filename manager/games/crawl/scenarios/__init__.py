"""Crawl positions to and from scenario files."""
