"""Building the Dockerfile and running its image with no Docker engine and no image registry."""

import os
import platform
import re
import subprocess

from tests.stack.harness import ROOT

CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"
# What the official Python image has beyond Debian's own minimum.
BASE_PACKAGES = "python3,python3-venv,python-is-python3,ca-certificates,netbase,tzdata"
# How this machine reaches its packages and the model, for the build to do likewise.
NETWORK_SETTINGS = re.compile(r"PIP_INDEX_URL|PIP_DEFAULT_TIMEOUT|HF_ENDPOINT|HF_HUB_\w+")


def output_of(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


class Image:
    """All of buildah's storage is in `folder`."""

    def __init__(self, folder):
        self._folder = folder
        storage = ["--root", folder / "storage", "--runroot", folder / "run"]
        self._buildah = ["buildah", *storage, "--storage-driver", "vfs"]
        self._make_base()
        self._do("build", "--isolation=chroot", "--pull-never", "--tag=cluehouse", ROOT)
        self._container = self._do("from", "--pull-never", "cluehouse")

    def command(self, words, environment, *options):
        """The command that runs `words` in the image, on this machine's network."""
        variables = [f"--env={name}={value}" for name, value in environment.items()]
        run = ["run", "--isolation=chroot", *variables, *options, self._container]
        return [*self._buildah, *run, "--", *words]

    def _do(self, *arguments):
        return output_of(*self._buildah, *arguments)

    def _make_base(self):
        """A stand-in under the name that the Dockerfile asks for, from apt's own mirror."""
        [name] = set(re.findall(r"FROM (python\S+)", (ROOT / "Dockerfile").read_text()))
        suite = platform.freedesktop_os_release()["VERSION_CODENAME"]
        mirrors = output_of(
            "apt-get", "indextargets", "--format=$(REPO_URI)", "Label: Debian", f"Codename: {suite}"
        )
        assert mirrors, "apt knows no Debian mirror. Run: apt-get update"
        files = self._folder / "base.tar"
        contents = ["--variant=minbase", f"--include={BASE_PACKAGES}"]
        output_of("mmdebstrap", "--quiet", *contents, suite, files, mirrors.split()[0])

        base = self._do("from", "scratch")
        self._do("add", base, files, "/")
        self._do("copy", base, CERTIFICATES, CERTIFICATES)
        environment = {
            "PATH": "/usr/sbin:/usr/bin",
            "LANG": "C.UTF-8",
            **dict.fromkeys(["PIP_CERT", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"], CERTIFICATES),
            **{key: each for key, each in os.environ.items() if NETWORK_SETTINGS.fullmatch(key)},
        }
        self._do("config", *(f"--env={key}={each}" for key, each in environment.items()), base)
        self._do("commit", "--rm", base, name)
