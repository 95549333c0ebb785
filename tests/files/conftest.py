from tests.cli.conftest import cardlang

__all__ = ["cardlang"]
