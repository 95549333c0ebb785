"""The local web editor. The server keeps what is unsaved, and each page's table."""


class Refusal(Exception):
    """A request that cannot be met. The message is for the designer."""
