"""The built-in game packs. Data only."""
