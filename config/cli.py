"""The `cluehouse` command, which is also manage.py."""

import gc
import os

from django.core.management import execute_from_command_line


def main() -> None:
    # Collections slow down starting, and with thousands of sockets each full one is a stall.
    gc.set_threshold(20_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    execute_from_command_line()
