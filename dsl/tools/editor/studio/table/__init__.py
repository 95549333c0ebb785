"""The table: a position or a whole game, played by the runtime's decisions."""
