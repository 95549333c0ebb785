"""The local web editor. The page holds what is unsaved, and sends it with every request."""


class Refusal(Exception):
    """A request that cannot be met. The message is for the designer."""
