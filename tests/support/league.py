"""Reading a league's page."""

import re

from django.utils.html import strip_tags


def section(page, name):
    """The words in each row of a table, or item of a list."""
    found = re.search(rf'data-part="{name}".*?</(table|section)>', page, re.DOTALL)
    body = re.sub(r"<thead>.*?</thead>", "", found[0] if found else "", flags=re.DOTALL)
    rows = re.findall(r"<(?:tr|li)\b.*?</(?:tr|li)>", body, re.DOTALL)
    return [
        " ".join(strip_tags(row.replace("</td>", " ").replace("</span>", " ")).split())
        for row in rows
    ]


def league_page(socket, season=""):
    return socket.visitor.get(f"/r/{socket.code}/league/{season}").text


def standings(socket, season=""):
    """By name, in order: form, played, won and rating."""
    rows = (row.rsplit(" ", 4) for row in section(league_page(socket, season), "standings"))
    return {name: (form, int(played), int(won), rating) for name, form, played, won, rating in rows}
