"""One reader for each kind of file, to rows or to a tree. `files/sets.py` picks among them."""
