"""The installed version."""

from importlib import metadata


def version() -> str:
    try:
        return metadata.version("cardlang")
    except metadata.PackageNotFoundError:  # Run from a checkout.
        return "0+unknown"
