"""What a room keeps beside its match: members, devices, words and a league."""

import re

from tests.released.playing import latest, play, play_until
from tests.support.classic import ClassicMatch
from tests.support.packs import save, use_words
from tests.support.sharing import take

OWN_WORDS = ["crème brûlée", "चाय", "o'clock", *(f"w{number}x" for number in range(27))]
MIXED_WORDS = "classic, on our words mixed with French"


def lobbies(stage):
    with stage.room("lobby, locked", "classic", pack="fr") as (host, ben, *_):
        pest = stage.site.visitor("Pest").enter(host.code, watch="")
        pest.do("chat", text='<b>"Boo"</b> 👻')
        ben.do("report", member=pest.number, at=ben.sync().chat[-1]["at"])
        host.do("kick", member=pest.number)
        host.do("name_room", name="Friday’s lot")
        host.do("lock_room", locked=True)
    with stage.room("classic, on our own words", "classic") as sockets:
        use_words(sockets[0], OWN_WORDS)
        sockets[0].start()


def edited_list(stage):
    """One room keeps the list as it was, and another mixes its new edition with French."""
    with stage.room("duet, on a list that was then edited", "duet", players=2) as sockets:
        use_words(sockets[0], OWN_WORDS[2:], name="Draft", language="en")
        sockets[0].start()
    with stage.room(MIXED_WORDS, "classic") as (host, *_):
        page = f"/r/{host.code}/words/"
        draft = max(map(int, re.findall(r"\?open=(\d+)", host.visitor.get(page).text)))
        edition = {"cards": "\n".join(OWN_WORDS[:26]), "language": "fr", "mixed_with": "fr"}
        save(host, host.visitor.get(page, open=draft).text, "Final", replaces=draft, **edition)
        host.start()


def league(stage):
    """A closed season of two matches, and one more in the next."""
    with stage.room("league, in its second season", "classic") as sockets:
        host = sockets[0]
        for team in ("crimson", "indigo"):
            ClassicMatch(sockets).win(team)
            host.do("shuffle")
        host.visitor.post(f"/r/{host.code}/league/", season=1)
        ClassicMatch(sockets).win("crimson")


def shared_devices(stage):
    with stage.room("classic, on one device", "classic", players=1) as sockets:
        [device] = sockets
        for name in ("Gran", "Hugo", "Ines"):
            device.do("add_player", name=name)
        device.start()
        play_until(sockets, stage.clock)
        device.start()
        take(device)
        play(sockets, "clue")
        take(device)
    with stage.room("insider, on three devices", "insider", players=3) as sockets:
        sockets[1].do("add_player", name="Gran")
        sockets[0].start()
        play_until(sockets, stage.clock, "hunt")


def comings_and_goings(stage):
    """A TV, an avatar, someone who waits for the next deal, and one who took a seat late."""
    with stage.match("duet, with a queue and a TV", "duet", players=2) as sockets:
        sockets[1].do("dress", avatar="samosa")
        sockets.append(stage.people["Cleo"].enter(sockets[0].code))
        stage.newcomer("TV").post("/tv/", code=sockets[0].code)
    stage.rooms["duet, with a queue and a TV"]["tv"] = "TV"
    with stage.match("classic, with a late guesser", "classic") as sockets:
        sockets.append(stage.newcomer("Dev").enter(sockets[0].code))
        sockets[-1].do("sit", seat="crimson-guesser")


def claims(stage):
    """Ben plays on from his phone, and Cleo's still waits for an answer."""
    title = "classic, with claims"
    with stage.match(title, "classic") as sockets:
        host, code = sockets[0], sockets[0].code
        stage.newcomer("Ben's phone").post(f"/r/{code}/me/", nickname="Ben")
        host.do("answer_claim", **host.sync().you["claims"][0], grant=True)
        sockets[1].close()
        sockets[1] = stage.people["Ben's phone"].connect(code)
        latest(sockets)
        stage.newcomer("Cleo's phone").post(f"/r/{code}/me/", nickname="Cleo")
    stage.pending["claim"] = {"room": title, "device": "Cleo's phone", "member": "Cleo"}
