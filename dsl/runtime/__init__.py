"""Plays compiled cards. Nothing here knows the parser, the AST or any one game."""

from .game import require_version

__all__ = ["require_version"]
