"""Python that programmers add to a game. `cardlang.extension` exports what is public."""
