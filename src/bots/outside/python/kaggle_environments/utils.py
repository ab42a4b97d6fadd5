MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


class Struct(dict):  # type: ignore[type-arg]
    """Readable by key and by attribute, and so is a copy."""

    def __init__(self, **entries):
        # type: (**Any) -> None
        dict.__init__(self, entries)
        self.__dict__ = self

    def __reduce_ex__(self, _protocol):
        # type: (Any) -> Any
        return Struct, (), None, None, iter(self.items())
