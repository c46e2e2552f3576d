"""The `kugiri` command: a thin module per command, and the helpers that they share."""
