"""What an upgrade must keep. A subclass says on which kind of installation."""

import pytest

from games.bots.embedding import has_runtime
from games.words.packs import built_in_pack
from tests.daily.daily_player import room_code
from tests.released.installations import DATA, RELEASES, FileClock, scene_of
from tests.released.looking import gathered, look, losses, read_sights, returning
from tests.released.playing import latest, play_until
from tests.released.push import reopened
from tests.released.scenes.rooms import MIXED_WORDS, OWN_WORDS
from tests.released.scenes.stage import ACCOUNT_HOLDER
from tests.support.accounts import sign_in
from tests.support.push_service import PushService
from tests.support.site import Site
from tests.support.waiting import wait_until


def releases_leaving(thing):
    """For a test of something that not every release could leave unfinished."""
    releases = [each for each in RELEASES if thing in scene_of(each)["pending"]]
    return pytest.mark.parametrize("upgrade", releases, indirect=True)


class Upgrade:
    def __init__(self, release, server, site, clock, push):
        scene = scene_of(release)
        self.site, self.clock, self.rooms = site, clock, scene["rooms"]
        self.server, self.push, self.pending = server, push, scene["pending"]
        self.people = returning(site, scene["cookies"])
        self.then = read_sights(DATA / release / "sights.jsonl")
        # Before any test plays on.
        self.now = look(self.people, self.rooms)

    def words(self, title):
        cards = self.then[title, "view.cards", self.rooms[title]["people"][0]]
        return [card["word"] for card in cards]


class UpgradeTests:
    installation = None

    @pytest.fixture(scope="class", params=RELEASES)
    @classmethod
    def upgrade(cls, request, tmp_path_factory):
        release = request.param
        clock = FileClock(tmp_path_factory.mktemp("clock") / "now", scene_of(release)["now"])
        with (
            PushService() as push,
            cls.installation(release, clock, push) as server,
            Site(server.url) as site,
        ):
            yield Upgrade(release, server, site, clock, push)

    def test_every_seat_recap_history_streak_and_download_is_as_it_was(self, upgrade):
        assert "\n".join(losses(upgrade.then, upgrade.now)) == ""

    def test_links_that_were_shared_still_have_their_pictures(self, upgrade):
        links = [what.split()[1] for _, what, _ in upgrade.then if what.startswith("recap ")]
        days = [saw for (where, _, _), saw in upgrade.then.items() if where == "daily"]
        links += [day["link"] for day in days if day.get("link")]
        stranger = upgrade.site.visitor()
        assert {link.split("/")[1] for link in links} == {"m", "daily"}
        for link in links:
            assert stranger.get(link).is_success
            assert stranger.get(f"{link}picture.png").content.startswith(b"\x89PNG")

    def test_the_league_counts_the_matches_that_were_played_before_it(self, upgrade):
        counted = {}
        for name, visitor in upgrade.people.items():
            leagues = visitor.get("/accounts/export/").json().get("leagues", [])
            counted[name] = sum(each["won"] for each in leagues)
        downloads = {name: upgrade.then.get(("download", "matches", name), []) for name in counted}
        won = {
            name: [each["result"] for each in had].count("won") for name, had in downloads.items()
        }
        assert any(won.values())
        assert counted == won

    def test_the_password_opens_the_account_on_a_new_device(self, upgrade):
        device = upgrade.site.visitor(ACCOUNT_HOLDER)
        sign_in(device)
        rooms = device.get("/accounts/export/").json()["rooms"]
        had = upgrade.then["download", "rooms", ACCOUNT_HOLDER]
        assert [room["code"] for room in rooms] == [room["code"] for room in had]

    def test_a_newcomer_gets_the_daily_board_that_others_began(self, upgrade):
        newcomer = upgrade.site.visitor()
        socket = newcomer.connect(room_code(newcomer.post("/daily/play/").text))
        assert [card["word"] for card in socket.view["cards"]] == upgrade.words("daily, open")

    @releases_leaving("claim")
    def test_a_device_that_was_waiting_to_be_let_in_still_can_be(self, upgrade):
        claim = upgrade.pending["claim"]
        room = upgrade.rooms[claim["room"]]
        with gathered(upgrade.people, room) as (host, *_):
            host.do("answer_claim", **host.you["claims"][0], grant=True)
        device = upgrade.people[claim["device"]].connect(room["code"])
        assert device.number == upgrade.then[claim["room"], "you", claim["member"]]["number"]
        device.close()

    @releases_leaving("alert")
    def test_an_alert_that_was_queued_reaches_its_browser(self, upgrade):
        alert = upgrade.pending["alert"]
        inbox = reopened(upgrade.push, alert["browser"])
        # Moving the clock to its next try would let a newer alert replace it.
        upgrade.server.query(
            "UPDATE accounts_outgoingmessage SET due_at = created_at WHERE channel = 'push'"
        )
        wait_until(lambda: inbox.messages)
        assert inbox.messages[0]["path"] == f"/r/{upgrade.rooms[alert['room']]['code']}/"
        assert "is waiting for your move" in inbox.messages[0]["body"]

    def test_every_game_plays_on_to_its_end_and_its_room_deals_again(self, upgrade):
        # A bot's move takes time, which would run out the others' clocks, so they go last.
        for title, room in reversed(upgrade.rooms.items()):
            with gathered(upgrade.people, room) as sockets:
                host = sockets[0]
                if host.match:
                    play_until(sockets, upgrade.clock)
                if room["is_daily"]:
                    attempts = host.visitor.get("/accounts/export/").json()["daily_attempts"]
                    assert "open" not in [attempt["result"] for attempt in attempts]
                    continue
                if host.match:
                    assert host.visitor.get(host.match["outcome"]["recap"]).is_success, title
                if not has_runtime() and "ONNX" in host.room["not_ready"]:
                    continue
                host.start()
                assert not latest(sockets)["outcome"], title
                if title == MIXED_WORDS:
                    others = {card["word"] for card in host.view["cards"]} - set(OWN_WORDS)
                    assert set() < others < {card.word for card in built_in_pack("fr").cards}
                elif host.room["custom_pack"]:
                    assert {card["word"] for card in host.view["cards"]} < set(OWN_WORDS)
                host.do("abandon", match=host.match["number"])
