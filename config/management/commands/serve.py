import gc
import socket
import sys
from argparse import ArgumentParser
from random import Random
from typing import Any

import psutil
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from config.assets.collecting import static_files_ensure
from config.backups.running import serving
from config.monitoring import serve_metrics
from config.server.cpu_affinity import keep_to_one_core_if_busy
from games.rules.express.dealing import RECIPES
from games.words.clues import warm_up
from games.words.express_board import deal_board
from games.words.profanity.lists import rude_words
from rooms.live.background import repeat, spawn

EVERY_INTERFACE = "0.0.0.0"  # noqa: S104 - only when the operator asks for it


class Command(BaseCommand):
    help = "Bring the database and static files up to date, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in"
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--prepared",
            action="store_true",
            help="skip migrate and collectstatic, because another step has run them",
        )

    @serving()
    def handle(self, *, host: str, port: int, prepared: bool, **options: Any) -> None:
        if not prepared:
            call_command("migrate", interactive=False, verbosity=0)
            static_files_ensure()

        # The application reads the list of static files as it loads.
        from config.server.event_loop import loop
        from config.server.site_server import SiteServer

        server = SiteServer(host, port, lambda bound: self._announce(host, bound))
        # Load the word data now rather than under a room's lock, and keep the collector off it.
        warm_up("en")
        rude_words()
        deal_board(Random(), RECIPES["easy"])
        gc.freeze()
        # A move gives up the interpreter some 30 times, and waits this long to get it back from a
        # thread that is busy, as with a large word list.
        sys.setswitchinterval(0.001)
        if settings.CPU_AFFINITY and sys.platform == "linux":
            loop.call_soon(spawn, repeat(keep_to_one_core_if_busy, 0))
        serve_metrics()
        server.run()
        if not server.listening_addresses:
            raise CommandError(f"Can't listen on {host}:{port}. Try another --port.")

    def _announce(self, host: str, port: int) -> None:
        everywhere = host == EVERY_INTERFACE
        self.stdout.write(
            f"Cluehouse is running at http://{'127.0.0.1' if everywhere else host}:{port}/"
        )
        for address in _network_addresses() if everywhere else ():
            self.stdout.write(f"Phones on your network can open http://{address}:{port}/")
        self.stdout.flush()


def _network_addresses() -> list[str]:
    return [
        each.address
        for addresses in psutil.net_if_addrs().values()
        for each in addresses
        if each.family == socket.AF_INET and not each.address.startswith("127.")
    ]
