"""The one place where the product's version stands."""

VERSION = "0.2.0"
