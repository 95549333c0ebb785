"""Readings: a meaning in plain and explicit words, which compile to that meaning again."""
