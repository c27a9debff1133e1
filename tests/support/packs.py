"""Giving a room its own words, through the page for it."""

import html
import re


def read(socket, **fields):
    return socket.visitor.post(f"/r/{socket.code}/words/", **fields).text


def use_words(socket, words, **fields):
    return save(socket, read(socket, text="\n".join(words), **fields), **fields)


def save(socket, page, name="Ours", **fields):
    fields = {"name": name, "cards": cards_on(page), **fields}
    return socket.visitor.post(f"/r/{socket.code}/words/", **fields)


def cards_on(page):
    return html.unescape(re.search(r'name="cards" value="([^"]+)"', page)[1])


def link_of(socket):
    """The path of the link to the list that the socket's player saved last."""
    words = f"/r/{socket.code}/words/"
    pack = re.search(r'name="share" value="(\d+)"', socket.visitor.get(words).text)[1]
    return socket.visitor.post(words, share=pack).url.path
