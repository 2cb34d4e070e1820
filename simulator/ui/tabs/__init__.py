"""What pages put below the player: the editors of each kind of data, and tools for the result."""
