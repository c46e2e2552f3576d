"""Jobs that tests can watch from outside their worker."""

import os
import socket


def hold(port):
    """Connect to the test, and work until it hangs up. If the worker dies, the test reads EOF."""
    with socket.create_connection(("127.0.0.1", port)) as line:
        line.recv(1)
    return "done"


def die():
    os._exit(1)
