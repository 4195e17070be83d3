"""What set-up raises."""


class SetupError(Exception):
    """Something set-up needs is missing or broken. The message is for the user, and says what to do."""


class BuildError(SetupError):
    """The extension cannot be built here. A compiled copy of the project still runs."""
