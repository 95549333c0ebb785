"""State, events, abilities and the loop of play. It knows no concept and no mechanic."""
