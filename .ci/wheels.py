"""Fail unless requirements.lock installs, with no compiler, wherever the README says it does."""

import os
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
UV = find_uv_bin()  # Once: it reads sysconfig, whose first use is not safe between threads.
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# uv's name for each, its processor, and its version of macOS.
MACHINES = (
    ("x86_64-manylinux_2_28", "x86_64", 0),
    ("aarch64-manylinux_2_28", "aarch64", 0),
    ("x86_64-apple-darwin", "x86_64", 13),
    ("aarch64-apple-darwin", "arm64", 13),
    ("aarch64-apple-darwin", "arm64", 14),
)
# These lack wheels, but are pure Python or fall back to it.
FROM_SOURCE = ("breame", "http-ece", "odfpy", "rcssmin", "rjsmin")


def applying(lines: list[str], markers: dict[str, str]) -> set[str]:
    """Neither pip nor uv can pretend to be one version of macOS, so markers are judged here."""
    return {
        line.partition(";")[0].strip()
        for line in lines
        if (marker := Requirement(line).marker) is None or marker.evaluate(markers)
    }


def fault(python: str, platform: str, processor: str, macos: int) -> str:
    markers = {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "platform_machine": processor,
        "sys_platform": "darwin" if macos else "linux",
        "platform_version": f"Darwin Kernel Version {macos + 9}.0.0" if macos else "",
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = applying(project["dependencies"] + project["optional-dependencies"]["test"], markers)
    pins = applying((ROOT / "requirements.lock").read_text().splitlines(), markers)
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as lock:
        print(*pins, sep="\n", file=lock, flush=True)
        resolved = subprocess.run(  # noqa: S603
            [
                *(UV, "pip", "compile", "-", "--constraint", lock.name),
                *("--python-version", python, "--python-platform", platform),
                *("--python", sys.executable, "--no-python-downloads"),
                *("--no-header", "--no-annotate", "--only-binary", ":all:"),
                *(f"--no-binary={name}" for name in FROM_SOURCE),
            ],
            input="\n".join(wanted),
            env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{macos or 13}.0"},
            capture_output=True,
            text=True,
        )
    if resolved.returncode:
        return resolved.stderr
    unpinned = sorted(set(resolved.stdout.split()) - pins)
    return f"The lock lacks {', '.join(unpinned)}." if unpinned else ""


if __name__ == "__main__":
    with ThreadPoolExecutor() as threads:
        checks = {
            f"Python {python} on {machine}": threads.submit(fault, python, *machine)
            for python, machine in product(PYTHONS, MACHINES)
        }
    faults = [f"{where}: {found}" for where, check in checks.items() if (found := check.result())]
    sys.exit("\n".join(faults) or None)
