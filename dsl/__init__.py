"""A compiler for card-game rules: the printed text is the source code."""
