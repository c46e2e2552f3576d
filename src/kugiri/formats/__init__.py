"""Reading and writing puzzles: `read` recognises a format from its content, `write` picks one."""
