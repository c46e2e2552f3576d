"""Lets `python -m kugiri` stand in for the `kugiri` command."""

from kugiri.cli.app import main

# Worker processes import this module again where they are spawned, not forked.
if __name__ == "__main__":
    main()
