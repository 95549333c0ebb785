"""AST to meaning, in three passes: `desugar`, `bind` and `check`."""
