"""A module for each group of rows, with a generator `rows()`."""
