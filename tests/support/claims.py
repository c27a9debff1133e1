"""Saying "That's me" on another device, and leaving."""


def ask_to_claim(site, code, name="ben", phone=None):
    phone = phone or site.visitor()
    assert phone.post(f"/r/{code}/me/", nickname=name).status_code == 202
    return phone


def answer(socket, grant=True):
    [claim] = socket.sync().you["claims"]
    return socket.ask("answer_claim", **claim, grant=grant)


def claimed(site, socket):
    """Another device's socket, for the same member."""
    phone = ask_to_claim(site, socket.code, socket.visitor.name)
    assert answer(socket)["type"] == "ack"
    return phone.connect(socket.code)


def leave(socket):
    socket.send("leave")
    socket.close_code()
