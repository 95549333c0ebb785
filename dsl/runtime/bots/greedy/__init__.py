"""A bot for any pack, which takes what looks best now, judging only by what its player sees.

`decisions` picks the answers. It prices cards with `outlook` and ways to win with `stakes`, tries
text out with `trials`, and leaves a mechanic's own decisions to the `tactics.py` in its folder.
"""
