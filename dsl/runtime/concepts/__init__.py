"""The concepts that every game shares, one family a module."""
