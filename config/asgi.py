import os

import django
from channels.routing import ProtocolTypeRouter

from config.server.pages import PageHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)
pages = PageHandler()

from rooms.live.routing import sockets  # noqa: E402 - it needs the models loaded

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
