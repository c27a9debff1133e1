import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from rooms.live.routing import sockets  # noqa: E402 - it needs the models loaded

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
