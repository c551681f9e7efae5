"""Scripts that set Deckdelve up and build its downloads. They are no part of the product's API."""
