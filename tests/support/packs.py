"""Giving a room its own words, through the page for it."""

import re


def read(socket, **fields):
    return socket.visitor.post(f"/r/{socket.code}/words/", **fields).text


def use_words(socket, words, **fields):
    return save(socket, read(socket, text="\n".join(words), **fields), **fields)


def save(socket, page, name="Ours", **fields):
    cards = re.search(r'name="cards" value="([^"]+)"', page)[1]
    return socket.visitor.post(f"/r/{socket.code}/words/", name=name, cards=cards, **fields)
