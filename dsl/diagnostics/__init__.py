"""What cardlang says to its users: problems, and their wording in each language."""
