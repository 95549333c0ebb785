"""Desugared AST to meaning. It settles what each word refers to, and when each thing is picked."""
