"""The ways in which a scenario does not pass."""


class Failed(Exception):
    """The game did not do what the scenario says, or the scenario is not well-formed."""


class Refused(Failed):
    """An action is not on offer, or not with the step's answers."""


class Uncompiled(Failed):
    """A card that the scenario uses does not compile."""
