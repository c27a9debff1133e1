"""The image, built and run. `make image-check` runs this, and the main suite does not.

It needs root on Debian, with buildah, mmdebstrap, PostgreSQL and Redis.
"""

import os
import re
import stat
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from tests.image.buildah import Image
from tests.stack.harness import Stack
from tests.support.bots import crimson_starts
from tests.support.site import Site

IMAGES_USER, OPERATOR = 10001, 1000
# What Compose would set. The image has its own values for the rest.
SETTINGS = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "SITE_URL", "METRICS_HOST", "METRICS_PORT")


class ImageStack(Stack):
    """The site's processes come from the image, and PostgreSQL and Redis from this machine."""

    def __init__(self, image):
        self._image = image
        super().__init__(daphnes=1)

    def link_static_files(self, name):
        """The image has collected its static files already."""

    def restore(self):
        """The image migrates an empty database itself."""

    def run(self, command, *options, **how):
        return super().run(self._in_image(command, self.environment, *options), **how)

    def _process(self, name, command, is_ready, **how):
        command = self._in_image(command, how.get("env", self.environment))
        return super()._process(name, command, is_ready, **how)

    def _in_image(self, command, environment, *options):
        name = Path(command[0]).name
        if name not in ("cluehouse", "celery"):
            return command
        settings = {key: environment[key] for key in SETTINGS if key in environment}
        return self._image.command([name, *command[1:]], settings, *options)


@pytest.fixture(scope="module")
def stack():
    with TemporaryDirectory(prefix="cluehouse-image-") as folder:
        image = Image(Path(folder))
        with ImageStack(image) as stack:
            yield stack


@pytest.fixture
def site(stack):
    with Site(stack.url) as site:
        yield site


def test_it_migrates_and_serves_pages_with_their_static_files(site):
    visitor = site.visitor()

    stylesheet = re.search(r'href="(/static/[^"]+\.css)"', visitor.get("/").text)[1]

    assert visitor.get(stylesheet).is_success
    assert visitor.get("/healthz").json()["status"] == "ok"


def test_every_process_runs_as_the_images_own_user(stack):
    for process in stack.site_processes:
        inside = psutil.Process(process.pid).children(recursive=True)
        users = {each.uids().effective for each in inside if "python" in each.exe()}
        assert users == {IMAGES_USER}


def test_a_bot_gives_a_clue_with_the_model_in_the_image(site):
    [host] = site.room(1)
    host.do("sit", seat="crimson-guesser")
    host.do("fill_with_bots")

    crimson_starts(host)

    host.until(lambda: host.view["phase"] == "guess")
    assert host.view["turns"][0]["clue"]["word"]


def test_an_operator_backs_up_and_restores_through_a_folder_of_their_own(stack, site):
    """As docs/deploy.md has it."""
    folder = stack.folder / "backups"
    folder.mkdir()
    os.chown(folder, OPERATOR, OPERATOR)
    options = [f"--user={OPERATOR}", f"--volume={folder}:/backups"]
    kept = site.visitor().create_room()

    stack.run(["cluehouse", "backup", "/backups/site.backup"], *options)
    later = site.visitor().create_room()
    for process in stack.site_processes:
        process.kill()
    stack.run(["cluehouse", "restore", "/backups/site.backup", "--no-input"], *options)
    stack.start()

    file = (folder / "site.backup").stat()
    assert (file.st_uid, stat.S_IMODE(file.st_mode)) == (OPERATOR, 0o600)
    assert [site.visitor().get(f"/r/{code}/").status_code for code in (kept, later)] == [200, 404]
