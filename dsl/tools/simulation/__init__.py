"""Whole games between bots. A run's figures depend on its seed, and not on how it is shared out."""

from .games import BOTS, MAX_DECISIONS, Played, Simulation, game_seed

__all__ = ["BOTS", "MAX_DECISIONS", "Played", "Simulation", "game_seed"]
