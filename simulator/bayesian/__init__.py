"""Bayesian networks: their files, exact inference, and learning from a table."""
