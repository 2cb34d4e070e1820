"""Neural nets."""
