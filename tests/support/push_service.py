"""A push service on loopback. It checks who sent a message, and decrypts it too."""

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

SUBSCRIBE = "/accounts/subscription/"


class Inbox:
    """One browser's subscription."""

    def __init__(self, service, site_key):
        self.site_key = site_key
        self.private_key = ec.generate_private_key(ec.SECP256R1())
        self.secret = secrets.token_bytes(16)
        self.path = f"/{secrets.token_hex(8)}"
        point = self.private_key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.keys = {
            "p256dh": urlsafe_base64_encode(point),
            "auth": urlsafe_base64_encode(self.secret),
        }
        self.endpoint = service.origin + self.path
        self.answer = 201, {}
        self.tries = 0
        self.messages = []
        self.headers = []

    def take(self):
        taken, self.messages = self.messages, []
        return taken

    def lines(self):
        return [message["body"] for message in self.take()]


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.inboxes = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def inbox(self, site_key):
        inbox = Inbox(self, site_key)
        self.inboxes[inbox.path] = inbox
        return inbox

    def subscribe(self, visitor, time_zone="UTC", **hours):
        """With no quiet hours, unless they are given."""
        inbox = self.inbox(visitor.get(SUBSCRIBE).json()["key"])
        fields = {"endpoint": inbox.endpoint, "time_zone": time_zone, **inbox.keys}
        assert visitor.post(SUBSCRIBE, **fields).status_code == 200
        visitor.post("/accounts/alerts/", **{"quiet_from": 0, "quiet_until": 0, **hours})
        return inbox


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[self.path]
        sealed = self.rfile.read(int(self.headers["Content-Length"]))
        token = self.headers["Authorization"].removeprefix("vapid t=").split(",")[0]
        point = urlsafe_base64_decode(inbox.site_key)
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        jwt.decode(token, key, ["ES256"], audience=self.server.origin)
        inbox.tries += 1
        inbox.headers.append(self.headers)
        status, headers = inbox.answer
        if status == 201:
            opened = http_ece.decrypt(
                sealed, private_key=inbox.private_key, auth_secret=inbox.secret
            )
            inbox.messages.append(json.loads(opened))
        self.send_response(status)
        for name, value in {"Content-Length": 0, **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
