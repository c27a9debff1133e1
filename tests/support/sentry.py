"""A stand-in for Sentry, on loopback."""

import gzip
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import brotli


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        unpack = brotli if self.headers["Content-Encoding"] == "br" else gzip
        self.server.envelopes.append(unpack.decompress(body).decode())
        self.send_response(200)
        self.end_headers()

    def log_message(self, *details):
        pass


class Sentry(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.dsn = f"http://key@127.0.0.1:{self.server_port}/1"
        self.envelopes = []

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def events(self):
        items = (json.loads(line) for each in self.envelopes for line in each.splitlines())
        return [item for item in items if "logentry" in item]

    def was_sent(self, text):
        return any(text in envelope for envelope in self.envelopes)
