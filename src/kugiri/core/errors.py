"""The one error that bad input raises."""


class PuzzleError(ValueError):
    """Input that cannot be used, with its line and column (from 1) where they are known."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message, line, column)
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        parts = (("line", self.line), ("column", self.column))
        place = ", ".join(f"{name} {number}" for name, number in parts if number is not None)
        return f"{place}: {self.message}" if place else self.message
