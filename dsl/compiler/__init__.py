"""The passes in order, for a card, a set or a deck."""
