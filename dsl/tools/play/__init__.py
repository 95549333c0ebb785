"""A match in the terminal. It knows the match only through `cardlang.runtime`'s public names."""
