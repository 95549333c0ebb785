"""Lays checked abilities out as Python."""
