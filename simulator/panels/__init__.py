"""The kinds of panel that the player draws, and the frames that change them. Nothing here knows a topic."""
