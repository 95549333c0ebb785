"""Ways of reshaping terms. Lexicon rows call them by name; one returns None to refuse."""
