"""Games as data: `game.yaml`, clauses, fields and words."""
