"""Signing up and in through the site's own forms."""

import re

from django.core import mail

from accounts.models import User
from rooms.live.protocol import Close

PASSWORD = "a teapot of quiet bees"
SHUT_OUT = (Close.NOT_A_MEMBER, Close.TRY_AGAIN)


def address_of(visitor):
    return f"{visitor.name.lower()}@example.org"


def sign_up(visitor):
    page = visitor.post("/accounts/signup/", email=address_of(visitor), password1=PASSWORD)
    assert "Sign out" in page.text, page.text
    return visitor


def sign_in(visitor, owner=None, password=PASSWORD):
    """To the visitor's own account, or to that of `owner`."""
    return visitor.post("/accounts/login/", login=address_of(owner or visitor), password=password)


def second_device(owner):
    device = owner.site.visitor(owner.name)
    sign_in(device)
    return device


def sign_out(visitor):
    visitor.post("/accounts/logout/")


def is_signed_in(visitor):
    return "Sign out" in visitor.get("/accounts/profile/").text


def reauthenticate(visitor, then=""):
    """`then` is the page whose form was held up, which goes through once the password is given."""
    visitor.post("/accounts/reauthenticate/", password=PASSWORD, next=then)


def mailed_link(containing):
    """The path of the latest link like this that the site has mailed."""
    bodies = "\n".join(message.body for message in mail.outbox)
    return re.findall(rf"http://[^/\s]+(/\S*{containing}\S*)", bodies)[-1]


def confirm_address(visitor):
    visitor.post(mailed_link("confirm-email"))


def device_link(guest):
    return re.search(r"/accounts/move/[\w-]+/", guest.post("/accounts/move/").text)[0]


def export(visitor):
    return visitor.get("/accounts/export/").json()


def room_codes(visitor):
    return {room["code"] for room in export(visitor).get("rooms", [])}


def operator(site):
    visitor = site.visitor("Operator")
    User.objects.create_superuser("operator", address_of(visitor), PASSWORD)
    sign_in(visitor)
    return visitor


def present(socket):
    """The people in a room, without any bot that stands in for one."""
    members = socket.sync().room["members"]
    return [each["name"] for each in members if each["present"] and not each["bot"]]


def is_shut_out(visitor, code):
    return visitor.open_socket(code).close_code() == Close.NOT_A_MEMBER
