"""Fails if a command or form costs more as it is repeated, or lets one address store too much.

    .venv/bin/python -m tests.benchmarks.growth.repeats [LOOP ...]

It runs in one process on SQLite, so the CPU time includes the database's.
"""

import argparse
import logging
import os
import sys

import django
from django.core.management import call_command


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loops", nargs="*", help="by default, all of them")
    parser.add_argument("--times", type=int, default=500)
    asked = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.benchmarks.growth.loops import LOOPS, Recorder

    logging.disable(logging.WARNING)
    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
    faults = []
    print("| Loop | First, ms | Last, ms | Bytes each | MB an hour, with lists |")
    print("|---|---|---|---|---|")
    with Recorder() as recorder:
        for name in asked.loops or LOOPS:
            result = recorder.repeat(LOOPS[name], asked.times)
            print(
                f"| {name} | {result.first_ms:.1f} | {result.last_ms:.1f} "
                f"| {result.bytes_each:,.0f} | {result.mb_an_hour:.0f} |",
                flush=True,
            )
            faults += [f"{name}: {fault}" for fault in result.faults]
        if not asked.loops:
            faults += [f"{name}: no loop sends it" for name in recorder.never_sent()]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
