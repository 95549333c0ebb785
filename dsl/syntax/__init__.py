"""Text to AST: Lark finds the frames and phrases, and case frames link the phrases."""
