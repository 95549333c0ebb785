"""Lark grammars and each language's lexicon. Data only."""
