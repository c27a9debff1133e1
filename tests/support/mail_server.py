"""A real SMTP server on loopback, which defers, refuses and hangs when told to."""

import asyncio
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.stack.processes import HOST, free_port


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.recipient_reply = self.data_reply = "250 OK"
        self.hangs = False
        self.hanging = self.most_hanging = 0
        self.greetings = []
        self.offered = []
        self.accepted = []
        self._controller = Controller(self, HOST, self.port, server_hostname="mail.test")

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.greetings.append(session.host_name)
        envelope.rcpt_tos.append(address)
        return self.recipient_reply

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        message = message_from_bytes(envelope.content, policy=policy.default)
        self.offered.append(message)
        if self.hangs:
            await self._hang()
        if self.data_reply.startswith("250"):
            self.accepted.append(message)
        return self.data_reply

    async def _hang(self):
        """Until the sender hangs up, which cancels this."""
        self.hanging += 1
        self.most_hanging = max(self.most_hanging, self.hanging)
        try:
            await asyncio.Future()
        finally:
            self.hanging -= 1
