"""Reading what users bring, and saying clearly what is wrong with it."""
