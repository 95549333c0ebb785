"""A match as its players see it: decisions, views and replays."""
