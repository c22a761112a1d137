"""What makes and measures the player and the strategy card. Nothing here runs in a game."""
