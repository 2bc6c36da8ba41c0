"""How a law says that it is broken."""


class Broken(AssertionError):
    """Its message says what to change, and its notes say where."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Broken(otherwise)
