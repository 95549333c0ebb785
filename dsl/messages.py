"""Every sentence shown to a user passes through `tr`, so that it can be translated."""


def tr(template: str, /, **values: object) -> str:
    """Fill a message. The template is a string literal, and the key of its translations."""
    return template.format(**values)
