import subprocess
import sys
import zipfile

import pytest

from tests.stack.harness import ROOT, Embedded
from tests.support.classic import ClassicMatch
from tests.support.site import Site

pytestmark = pytest.mark.slow


def test_a_wheel_holds_all_that_the_site_needs(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)

    with Embedded(PYTHONPATH=str(installed)) as server, Site(server.url) as site:
        where = server.manage("shell", "--no-imports", "-c", "import rooms; print(rooms.__file__)")
        assert where.startswith(str(installed))
        sockets = site.room()
        ClassicMatch(sockets).win("indigo")
        assert sockets[0].visitor.get(sockets[0].match["outcome"]["recap"]).is_success
        assert "Tagesrätsel" in site.visitor().get("/de/").text
