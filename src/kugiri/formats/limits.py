"""How much the readers accept. Each limit is far above real use, and its refusal names it."""

MAX_SOURCE_BYTES = 10_000_000
MAX_LINES = 200_000
MAX_PUZZLES = 20_000
MAX_INFLATED_BYTES = 2_000_000
MAX_INFLATED_IN_ALL = 50_000_000
MAX_META_KEYS = 32
MAX_META_LENGTH = 1_000
