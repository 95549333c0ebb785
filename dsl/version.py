"""The installed version."""


def version() -> str:
    from importlib import metadata

    try:
        return metadata.version("cardlang")
    except metadata.PackageNotFoundError:  # Run from a checkout.
        return "0+unknown"
