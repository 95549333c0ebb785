"""`python -m cardlang`, for where the command is not on the path."""

from .tools.cli import main

if __name__ == "__main__":
    main()
