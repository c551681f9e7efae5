"""The one place where the product's version stands."""

VERSION = "0.1.0"
