"""The built wheel is the whole product: it needs neither the checkout nor Node."""

import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from kugiri.server import site
from tests.support import ROOT, environment


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,) = folder.glob("kugiri-*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "installed")
    return folder / "installed"


def listing(package):
    return {
        path.relative_to(package).as_posix()
        for path in package.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def test_it_holds_every_file_of_the_package(installed):
    files = listing(installed / "kugiri")
    assert files == listing(ROOT / "src" / "kugiri")
    assert {"py.typed", "web/index.html"} <= files


def test_it_serves_the_whole_game(installed, start_server):
    env = {"PYTHONPATH": str(installed), "PATH": ""}
    where = [sys.executable, "-c", "import kugiri; print(kugiri.__file__)"]
    assert str(installed) in subprocess.check_output(
        where, env=environment(installed, env), text=True
    )

    server = start_server(env=env)
    for path, content in site.files(server=True).items():
        with urlopen(server.url + path) as response:
            assert response.read() == content, path
