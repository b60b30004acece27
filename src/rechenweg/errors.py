"""The one exception that users are meant to read."""


class RechenwegError(ValueError):
    """Eine Eingabe, mit der sich nicht rechnen lässt. Die Meldung nennt Ursache und Ort."""
