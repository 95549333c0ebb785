"""Procedures that a pack chooses in `game.yaml`, one a module."""
