"""The files that users keep: sets, decks, YAML and settings, read with their places, and outputs.

A file that cannot be used at all raises `InputError`. A faulty card, row or line is left out
with a diagnostic, and the rest is read.
"""
