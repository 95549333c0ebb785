"""Proofreading: rules that find mistakes, and fixes that change only the characters at fault.

A rule lives in a module of `rules/`, with its page as its docstring.
"""
