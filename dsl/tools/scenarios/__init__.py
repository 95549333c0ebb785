"""Scenarios: set up a position, act, and check what follows."""

from .runner import Outcome, run_file

__all__ = ["Outcome", "run_file"]
