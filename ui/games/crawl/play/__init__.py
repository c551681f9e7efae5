"""Nine-Card Crawl's screen."""
