"""What people are shown, less the wording and layout of pages, which any release may change.

A sight is a value, filed under where it was seen, what it is, and who saw it.
"""

import html
import json
import re
from collections import defaultdict
from contextlib import contextmanager

from tests.daily.daily_player import room_code
from tests.support.league import standings

SCREEN = "the big screen"


def returning(site, cookies):
    """Visitors by name, with the cookies that their browsers kept."""
    people = {name: site.visitor(name) for name in cookies}
    for name, visitor in people.items():
        visitor.get("/")
        [cookie] = visitor.http.cookies.jar
        for key, value in cookies[name].items():
            visitor.http.cookies.set(key, value, cookie.domain)
    return people


@contextmanager
def gathered(people, room):
    """The sockets of a room's people, once each has seen them all arrive."""
    sockets = [people[name].connect(room["code"]) for name in room["people"]]
    for socket in sockets:
        socket.until(lambda socket=socket: _online(socket) >= set(map(_owner, sockets)))
    yield sockets
    for socket in sockets:
        socket.close()


def look(people, rooms):
    sights = {}
    for title, room in rooms.items():
        for who, seen in _in_room(people, room):
            sights |= {(title, what, who): value for what, value in seen.items()}
    for name, visitor in people.items():
        for where, seen in _own_pages(visitor):
            sights |= {(where, what, name): value for what, value in seen.items()}
    return sights


def _owner(socket):
    return socket.you["device"]["owner"] if "device" in socket.you else socket.number


def _online(socket):
    return {each["number"] for each in socket.room["members"] if each["online"]}


def _in_room(people, room):
    with gathered(people, room) as sockets:
        for socket in sockets:
            yield socket.visitor.name, _parts(socket.sync())
        if not room["is_daily"]:
            host = sockets[0].visitor
            screen = people.get(room.get("tv"), host).connect(room["code"], suffix="screen/")
            yield SCREEN, _parts(screen)
            screen.close()
            yield host.name, _history(host, room["code"]) | _league(sockets[0])


def _parts(socket):
    """A match is taken apart, so that what the seats share is written down once."""
    parts = {"room": socket.room, "you": socket.you, "chat": socket.chat}
    if not socket.match:
        return parts | {"match": None}
    match = {key: value for key, value in socket.match.items() if key != "view"}
    return parts | {"match": match} | {f"view.{key}": each for key, each in socket.view.items()}


def _history(visitor, code):
    page = html.unescape(_page(visitor, f"/r/{code}/history/"))
    links = list(dict.fromkeys(re.findall(r'href="(/m/[\w-]+/)"', page)))
    pages = {link: _page(visitor, link) for link in links}
    recaps = {link: _recap(page) for link, page in pages.items()}
    summaries = [recap["match"]["outcome"]["summary"] for recap in recaps.values()]
    return {
        "history": {"recaps": links, "summaries": [each for each in summaries if each in page]},
        **{f"recap {link}": recap for link, recap in recaps.items()},
        **{f"remarks {link}": said for link, page in pages.items() if (said := _remarks(page))},
    }


def _remarks(page):
    found = re.search(r'data-part="remarks".*?</section>', page, re.DOTALL)
    return found and [html.unescape(each) for each in re.findall(r"<dd>(.*?)</dd>", found[0])]


def _league(host):
    if not host.room["matches_played"]:
        return {}
    page = _page(host.visitor, f"/r/{host.code}/league/")
    seasons = sorted({"1/", *re.findall(r'/league/(\d+/)"', page)})
    tables = ([[name, *row] for name, row in standings(host, each).items()] for each in seasons)
    return {"league": list(tables)}


def _own_pages(visitor):
    download = visitor.get("/accounts/export/").json()
    yield "download", download
    for day in {attempt["date"] for attempt in download["daily_attempts"]}:
        page = _page(visitor, f"/daily/{day}/")
        shared = re.search(r"/daily/result/[\w-]+/", page)
        result = {
            "room": room_code(page),
            "recap": _recap(page),
            "link": shared and shared[0],
            "streaks": dict(re.findall(r'data-part="(streak|best|played)"[^>]*>(\d+)', page)),
        }
        yield "daily", {day: result}


def _page(visitor, path):
    response = visitor.get(path)
    assert response.is_success, f"{path} gave {visitor.name} {response.status_code}."
    return response.text


def _recap(page):
    found = re.search(r'<script id="recap"[^>]*>(.*?)</script>', page, re.DOTALL)
    return found and json.loads(found[1])


def write_sights(sights, file):
    """A line for each value, with all who saw it."""
    witnesses = defaultdict(list)
    for (where, what, who), value in sorted(sights.items()):
        witnesses[where, what, _compact(value)].append(who)
    lines = (
        _compact({"where": where, "what": what, "who": who, "saw": json.loads(value)})
        for (where, what, value), who in witnesses.items()
    )
    file.write_text("\n".join(lines) + "\n")


def read_sights(file):
    lines = map(json.loads, file.read_text().splitlines())
    return {
        (each["where"], each["what"], who): each["saw"] for each in lines for who in each["who"]
    }


def _compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def losses(then, now, path=()):
    """Where a sight has changed, other than by gaining a field, a move or a later holder."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from losses(value, now[key], (*path, key))
            else:
                yield f"{[*path, key]} is gone"
    elif isinstance(then, list) and isinstance(now, list) and _is_in_offer(path):
        yield from (f"{list(path)} no longer offers {each!r}" for each in then if each not in now)
    elif path[-1:] == ("passing_order",) and len(now) > len(then):
        yield from losses(then, now[: len(then)], path)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for place, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, (*path, place))
    elif then != now:
        yield f"{list(path)} was {then!r}, and is {now!r}"


def _is_in_offer(path):
    return bool(path) and "view.actions" in path[0]
