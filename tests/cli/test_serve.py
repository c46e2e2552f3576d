"""`kugiri serve` as its user meets it."""

import os
import signal
import socket
import subprocess
import sys

import pytest

from tests.server.hosting import client, until
from tests.support import KUGIRI, PATIENCE, environment


@pytest.mark.skipif(sys.platform != "linux", reason="needs XDG_DATA_HOME, $BROWSER and SIGINT")
def test_it_needs_no_setting_opens_the_browser_and_stops_quietly(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    with subprocess.Popen(
        [*KUGIRI, "serve", "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=environment(tmp_path, {"BROWSER": os.fspath(browser)}),
        # A shell's background job ignores Ctrl-C, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        try:
            url = until(lambda: opened.exists() and opened.read_text().strip())
            with client(url) as http:
                assert http.get("api/health").json() == {"status": "ok"}
        finally:
            process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
    assert out.startswith(f"Kugiri is at {url}\n")
    assert "progress made on port 9713 does not show" in out
    assert str(tmp_path / "kugiri" / "records.sqlite") in out
    assert not err.strip()


def test_a_busy_port_gets_advice(kugiri, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = kugiri("serve", "--port", port, "--no-open")
    assert run.status == 2
    assert all(part in run.err for part in (f"Port {port} is in use", "--port", "saves"))
    assert not list(tmp_path.iterdir())


def test_a_bad_database_is_named(kugiri, tmp_path):
    (tmp_path / "notes.txt").write_text("Some words. " * 50)
    run = kugiri("serve", "--port", 0, "--no-open", "--database", "notes.txt")
    assert (run.status, run.out) == (2, "")
    assert "notes.txt: file is not a database" in run.err
