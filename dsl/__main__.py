"""`python -m cardlang`, for where the command is not on the path."""

import os
import sys

if __name__ == "__main__":
    # Python puts the current folder first on the path, and nothing there may be run.
    here = os.getcwd()
    if not sys.flags.safe_path and sys.path[0] == here != os.path.dirname(
        os.path.dirname(__file__)
    ):
        del sys.path[0]

    from .tools.cli import main

    main()
