"""docker-compose.yml and the steps that docs/deploy.md gives for it. No Docker engine runs them."""

import ipaddress
import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())


def test_the_network_names_a_private_ipv6_subnet():
    """Before version 27, Docker Engine chooses none by itself."""
    [pool] = COMPOSE["networks"]["default"]["ipam"]["config"]

    subnet = ipaddress.IPv6Network(re.fullmatch(r"\$\{\w+:-(.+)\}", pool["subnet"])[1])

    assert subnet.subnet_of(ipaddress.IPv6Network("fd00::/8"))


def test_an_upgrade_pulls_images_backs_up_and_makes_every_container_anew():
    """Caddy reads its file only as it starts."""
    section = (ROOT / "docs/deploy.md").read_text().partition("## Upgrading")[2]
    steps = section.split("```")[1]

    in_order = "compose pull", "build --pull", "compose down", "cluehouse backup", "compose up"

    assert re.search(".*".join(in_order), steps, re.DOTALL)
