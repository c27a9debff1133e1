"""Every phase of every game, among people and with bots."""

import json
from random import Random

from games.rules.express import Express
from tests.daily.daily_player import room_code
from tests.daily.players import perfect, reckless
from tests.released.playing import latest, make, offered, pass_time, play, play_until
from tests.support.classic import ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.insider import EVERY_VARIATION


def daily_boards(stage):
    """Asha wins three days running. Ben wins, loses, and is half way through today's."""
    for bens_way in (perfect, reckless):
        _attempt(stage, "Asha", perfect).close()
        _attempt(stage, "Ben", bens_way).close()
        stage.clock.advance(days=1)
    _attempt(stage, "Asha", perfect).close()
    stage.people["Asha"].post(f"/daily/{stage.clock.now().date()}/name/", name="Asha R")
    stage.keep("daily, open", [_attempt(stage, "Ben", perfect, turns=3)], is_daily=True)


def _attempt(stage, name, strategy, turns=None):
    visitor = stage.people[name]
    socket = visitor.connect(room_code(visitor.post("/daily/play/").text))
    while not socket.sync().match["outcome"] and len(socket.view["turns"]) != turns:
        if not socket.match["your_turn"]:
            pass_time([socket], stage.clock)
            continue
        for action in strategy(_express_game(stage, socket.code), Random(0)):
            socket.do("move", step=socket.match["step"], action=action)
    return socket


def _express_game(stage, code):
    """With the key, which no player gets."""
    [(state,)] = stage.server.query(
        "SELECT state FROM rooms_match m JOIN rooms_room ON match_id = m.id WHERE code = %s",
        code,
    )
    return Express.load(json.loads(state))


def bots(stage):
    with stage.room("express, against a bot", "express", players=1) as sockets:
        sockets[0].do("fill_with_bots")
        sockets[0].start()
        play_until(sockets, stage.clock, "guess")
        while not sockets[0].sync().match["your_turn"] and not sockets[0].match["outcome"]:
            pass_time(sockets, stage.clock)

    with stage.room("express, beside a bot", "express", players=1) as sockets:
        [host] = sockets
        host.do("add_bot", seat="crimson")
        host.do("fill_with_bots", strength="easy")
        host.do("pace_bots", quick=True)
        host.start()
        while not host.sync().match.get("bots_picks"):
            if "broadcast" in host.view["actions"]:
                make(host, "broadcast")
            else:
                pass_time(sockets, stage.clock)


def bots_remarks(stage):
    """The recap tells why the bots chose each clue and card."""
    for game in ("classic", "duet", "express"):
        with stage.room(f"{game}, over, with bots", game, players=1) as sockets:
            sockets[0].do("fill_with_bots")
            sockets[0].start()
            play_until(sockets, stage.clock)


def timeouts(stage):
    with stage.match("classic, paused", "classic", clue_seconds=15) as sockets:
        while latest(sockets)["view"]["phase"] != "paused":
            pass_time(sockets, stage.clock)


def series(stage):
    """One series is won, a match is abandoned, and the next series stands at one to nil."""
    with stage.room("classic, over", "classic", series_target=2) as sockets:
        for team in ("indigo", "indigo"):
            ClassicMatch(sockets).win(team)
        sockets[0].start()
        sockets[0].do("abandon", match=3)
        ClassicMatch(sockets).win("crimson")


def classic(stage):
    with stage.match("classic, clue", "classic", clue_seconds=3600, series_target=3):
        pass
    with stage.match("classic, guess", "classic", guess_seconds=3600) as sockets:
        match = ClassicMatch(sockets, deal=False)
        first, second, *_ = match.cards(match.team)
        play(sockets, "clue", meant=[first, second])
        match.guesser.guess(first)
        match.guesser.move("pick", card=second)
        match.guesser.do("chat", text="This one?")
    with stage.match("classic, after chai", "classic") as sockets:
        play(sockets, "clue")
        play(sockets, "chai")


def express(stage):
    with stage.match("express, clue", "express", players=2):
        pass
    with stage.match("express, guess", "express") as sockets:
        operator = offered(sockets, "broadcast")
        hand = _express_game(stage, operator.code).board.hands[operator.view["team"]]
        make(operator, "broadcast", card=next(n for n, each in enumerate(hand) if each.targets))
        play(sockets, "pick")
        operator.do("chat", text="For our eyes only", channel=operator.view["team"])
    with stage.match("express, over", "express", players=2) as sockets:
        play_until(sockets, stage.clock)


def duet(stage):
    with stage.match("duet, clue", "duet", players=2):
        pass
    with stage.room("duet, guess", "duet", players=2) as sockets:
        match = DuetMatch(sockets)
        match.play("crimson", match.cards(crimson="bystander")[:1])
        play(sockets, "clue", meant=match.cards(indigo="green")[:2])
        play(sockets, "pick")
    with stage.room("duet, sudden death", "duet", players=2) as sockets:
        match = DuetMatch(sockets)
        while latest(sockets)["view"]["phase"] != "sudden_death":
            giver = offered(sockets, "clue").seat
            match.play(giver, match.cards(**{giver: "green"})[:1])
    with stage.match("duet, over", "duet", players=2) as sockets:
        play_until(sockets, stage.clock)


def insider(stage):
    with stage.match("insider, choosing", "insider", options=EVERY_VARIATION):
        pass
    with stage.match("insider, briefing", "insider") as sockets:
        play(sockets, "redeal")
        play(sockets, "ready")
    with stage.match("insider, hunt", "insider") as sockets:
        _ask_around(stage, sockets)
    with stage.match("insider, discussion", "insider", options={"suspicions": True}) as sockets:
        _ask_around(stage, sockets)
        play_until(sockets, stage.clock, "discussion")
        play(sockets, "suspect")
    with stage.match("insider, ballot", "insider") as sockets:
        play_until(sockets, stage.clock, "ballot")
        play(sockets, "vote")
    with stage.match("insider, over", "insider") as sockets:
        _ask_around(stage, sockets)
        play_until(sockets, stage.clock)


def _ask_around(stage, sockets):
    play_until(sockets, stage.clock, "hunt")
    play(sockets, "ask", text="Is it heavy?")
    play(sockets, "answer", reply="no")
    play(sockets, "ask", text="Can you eat it?")


def table_mode(stage):
    host = stage.people["Ben"]
    dealt = host.post("/table/", pack="pictures", is_gentle="on")
    table = host.connect(dealt.url.path.split("/")[2])
    stage.people["Cleo"].post(f"/r/{table.code}/key/")
    sockets = [table, stage.people["Cleo"].connect(table.code)]
    play_until(sockets, stage.clock)
    table.start()
    play(sockets, "say", number=2)
    play(sockets, "pick")
    stage.keep("table mode", sockets)
