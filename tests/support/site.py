"""People who use a running site as a browser would: with cookies, forms and a socket."""

import re
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.support.sockets import Socket
from tests.support.waiting import PATIENCE

NAMES = ["Asha", "Ben", "Cleo", "Dev", "Ewa", "Finn", "Gita", "Hugo", "Ines"]


class Site(ExitStack):
    """Closes every client and socket that was opened through it."""

    def __init__(self, url):
        super().__init__()
        self.url = url

    def http_client(self, **options):
        client = httpx.Client(
            base_url=self.url, timeout=PATIENCE, verify=False, trust_env=False, **options
        )
        self.callback(client.close)
        return client

    def open_connection(self, url, headers):
        opening = connect(
            url, additional_headers=headers, proxy=None, max_queue=None, open_timeout=PATIENCE
        )
        return self.enter_context(opening)

    def csrf_token(self, visitor):
        return visitor.form_token()

    def visitor(self, name="Zed"):
        return Visitor(self, name)

    def room(self, players=4, game="classic", **settings):
        """The sockets of a new room's players, seated as they came. The first is the host's."""
        sockets = self.gather([self.visitor(name) for name in NAMES[:players]], game)
        if settings:
            sockets[0].do("configure", **settings)
        for socket in sockets:
            socket.sync()
        return sockets

    def gather(self, visitors, game):
        host, *guests = visitors
        code = host.create_room(game)
        return [host.connect(code), *(guest.enter(code) for guest in guests)]


class Visitor:
    def __init__(self, site, name):
        self.site = site
        self.name = name
        self.http = site.http_client(follow_redirects=True)

    def get(self, path, **params):
        return self.http.get(path, params=params or None)

    def form_token(self, page="/"):
        return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(page).text)[1]

    def post(self, path, files=None, **fields):
        if "csrfmiddlewaretoken" not in fields:
            fields["csrfmiddlewaretoken"] = self.site.csrf_token(self)
        return self.http.post(path, data=fields, files=files)

    def create_room(self, game="classic"):
        """Returns its code."""
        response = self.post("/new/", nickname=self.name, game=game)
        assert response.url.path.startswith("/r/"), response.text
        return response.url.path.split("/")[2]

    def join(self, code, **fields):
        return self.post(f"/r/{code}/", **{"nickname": self.name, **fields})

    def connect(self, code, **how):
        """Open a socket, and wait for its first view."""
        socket = self.open_socket(code, **how)
        socket.until(lambda: socket.room)
        return socket

    def open_socket(self, code, **how):
        return Socket(self, code, **how)

    def enter(self, code, **fields):
        self.join(code, **fields)
        return self.connect(code)
