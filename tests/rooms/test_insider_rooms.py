import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.rules.insider.dealing import Cast
from games.words.packs import built_in_pack
from rooms.models import Room
from tests.support.insider import EVERY_VARIATION, InsiderRound

SEATS = ASHA, BEN, MASTER, DEV, EWA = [f"seat-{number}" for number in range(1, 6)]


def script(word, *, with_variations):
    """A whole round but for its last vote, with refused moves among the good ones."""
    if with_variations:
        yield MASTER, "set_word", {"text": word}
    yield from ((seat, "ready", {}) for seat in SEATS)
    for entry, seat in enumerate((ASHA, BEN, DEV, EWA)):
        yield seat, "name_solver", {"seat": seat}
        yield seat, "ask", {"text": "Is it heavy?"}
        yield MASTER, "answer", {"entry": entry, "reply": "yes"}
    yield ASHA, "propose", {"text": "anvil"}
    yield MASTER, "answer", {"entry": 4, "reply": "no"}
    yield MASTER, "name_solver", {"seat": ASHA}
    yield from ((seat, "suspect", {"seat": BEN, "entry": 1}) for seat in SEATS)
    yield from ((seat, "call_vote", {}) for seat in SEATS)
    yield from ((seat, "vote", {"seat": BEN}) for seat in SEATS)


@pytest.fixture
def transcripts(site, monkeypatch):
    """Play the script with a known deal. Returns every frame sent, by its recipient."""

    def play(*, word, insider, with_variations, until_solved=False):
        monkeypatch.setattr(
            "games.rules.insider.game.draw_cast",
            lambda players, drawn, *_: Cast(drawn and word, MASTER, insider, guesser=ASHA),
        )
        sockets = site.room(6, "insider", options=EVERY_VARIATION if with_variations else {})
        host, spectator = sockets[0], sockets[5]
        spectator.do("sit", seat="")
        screen = host.visitor.connect(host.code, suffix="screen/")
        audience = dict(zip([*SEATS, "spectator", "screen"], [*sockets, screen], strict=True))
        versions = {}
        for name, socket in audience.items():
            versions[name] = socket.sync().frames[-1]["version"]
            socket.frames.clear()

        host.start()
        for seat, move, fields in script(word, with_variations=with_variations):
            if until_solved and (seat, move) == (MASTER, "name_solver"):
                break
            audience[seat].try_move(move, **fields)
        heard = {name: list(socket.sync().frames) for name, socket in audience.items()}
        assert screen.view["phase"] == ("hunt" if until_solved else "ballot")
        return {name: [_plain(each, versions[name]) for each in heard[name]] for name in heard}

    return play


def _plain(frame, first_version):
    """Without its command's random id, and with versions counted from the deal."""
    return {**frame, "id": None, "version": frame.get("version", first_version) - first_version}


def those_who_can_tell(first, second):
    return {name for name in first if first[name] != second[name]}


@pytest.mark.slow
@pytest.mark.parametrize("with_variations", [False, True])
def test_others_get_the_same_frames_whoever_the_insider_is(transcripts, with_variations):
    first = transcripts(word="piano", insider=BEN, with_variations=with_variations)
    second = transcripts(word="piano", insider=EWA, with_variations=with_variations)
    assert those_who_can_tell(first, second) == {BEN, EWA}


@pytest.mark.parametrize("with_variations", [False, True])
def test_commoners_get_the_same_frames_whatever_the_word_is(transcripts, with_variations):
    how = {"insider": EWA, "with_variations": with_variations, "until_solved": True}
    first, second = transcripts(word="piano", **how), transcripts(word="anvil case", **how)
    assert those_who_can_tell(first, second) == {MASTER, EWA}
    assert "piano" not in json.dumps(first[ASHA])


def test_vote_in_the_last_second_counts_and_one_at_the_deadline_does_not(site, clock):
    game = InsiderRound(site.room(5, "insider"))
    game.open_ballot()
    early, late, _ = game.commoners
    insider = game.insider
    late_vote = late.move_fields("vote", seat=early.seat)

    clock.advance(seconds=29)
    early.move("vote", seat=insider.seat)
    clock.advance(seconds=1)
    assert late.ask("move", **late_vote)["type"] == "refusal"
    reveal = late.sync().view["reveal"]
    assert (reveal["ending"], reveal["votes"][late.seat]) == ("caught", None)


def test_votes_that_race_the_deadline_count_exactly_when_they_are_acknowledged(live_site, clock):
    game = InsiderRound(live_site.room(8, "insider"))
    game.open_ballot()
    master, insider = game.master, game.insider
    votes = {each: each.move_fields("vote", seat=insider.seat) for each in game.commoners}

    with ThreadPoolExecutor(len(votes)) as pool:
        answers = {each: pool.submit(each.ask, "move", **vote) for each, vote in votes.items()}
        next(iter(answers.values())).result()
        clock.advance(seconds=30)
    accepted = {each.seat for each, answer in answers.items() if answer.result()["type"] == "ack"}
    master.until(lambda: master.match["outcome"])
    assert {seat for seat, vote in master.view["reveal"]["votes"].items() if vote} == accepted


def test_tied_vote_lets_the_insider_win(site):
    game = InsiderRound(site.room(4, "insider"))
    game.open_ballot()
    master, insider, (first, second) = game.master, game.insider, game.commoners
    for voter, suspect in [(master, insider), (first, insider), (second, first), (insider, first)]:
        voter.move("vote", seat=suspect.seat)
    assert master.sync().match["outcome"]["winners"] == [insider.seat]


def go_offline(socket, witness):
    socket.close()
    witness.until(
        lambda: any(
            each["number"] == socket.number and not each["online"]
            for each in witness.room["members"]
        )
    )


def test_master_gone_for_a_minute_of_the_hunt_voids_the_round(site, clock):
    game = InsiderRound(site.room(4, "insider"))
    game.everyone("ready")
    witness = game.commoners[0]
    go_offline(game.master, witness)
    clock.advance(seconds=59)
    witness.move("ask", text="Are you there?")
    clock.advance(seconds=1)
    witness.until(lambda: witness.match["outcome"])
    assert witness.view["reveal"]["ending"] == "void"


def test_master_who_comes_back_in_time_saves_the_round(site, clock):
    game = InsiderRound(site.room(4, "insider"))
    game.everyone("ready")
    master, witness = game.master, game.commoners[0]
    go_offline(master, witness)
    clock.advance(seconds=59)
    master.visitor.connect(master.code)
    clock.advance(seconds=120)
    witness.move("ask", text="Welcome back. Is it red?")
    assert witness.view["ends_at"].keys() == {"hunt"}


def test_nobody_elses_absence_changes_the_match(site, clock):
    game = InsiderRound(site.room(4, "insider"))
    game.everyone("ready")
    master, others = game.master, [game.insider, *game.commoners]
    before = master.sync().match
    for socket in others:
        go_offline(socket, master)
    clock.advance(seconds=299)
    master.do("rename", name="Still here")
    assert master.sync().match == before


def test_master_can_chat_only_once_the_word_is_found(site):
    game = InsiderRound(site.room(4, "insider"))
    game.everyone("ready")
    master = game.master
    assert master.ask("chat", text="Warmer!")["code"] == "muted"
    game.insider.move("propose", text=game.word)
    master.do("chat", text="That was quick.")


def test_three_players_are_told_how_many_it_takes(site):
    host, *_ = site.room(3, "insider")
    refusal = host.ask("start", after=0)
    assert "4 to 8 players" in refusal["reason"]
    assert host.room["not_ready"] == refusal["reason"]


def test_ninth_player_is_told_why_there_is_no_seat_and_watches(site):
    *players, ninth = site.room(9, "insider")
    assert "4 to 8 players" in ninth.ask("sit", seat="player")["reason"]
    InsiderRound(players)
    assert len(ninth.sync().view["players"]) == 8
    assert (ninth.view["you"], ninth.view["word"], ninth.view["actions"]) == (None, None, {})


@pytest.mark.slow(sample=1)
@pytest.mark.parametrize("language", ["de", "es", "fr", "hi"])
def test_round_is_dealt_and_solved_in_another_language(site, language):
    game = InsiderRound(site.room(4, "insider", pack=language))
    word, solver = game.word, game.commoners[0]
    assert word in {card.word for card in built_in_pack(language).cards}
    game.everyone("ready")
    solver.move("propose", text=word.upper())
    assert (solver.view["phase"], solver.view["word"]) == ("discussion", word)


@pytest.mark.parametrize("is_abandoned", [False, True])
def test_room_strikes_off_each_word_that_was_dealt_and_no_spare(site, clock, is_abandoned):
    game = InsiderRound(site.room(4, "insider"))
    host, words = game.sockets[0], [game.word]
    host.move("redeal")
    words.append(game.word)
    if is_abandoned:
        host.do("abandon", match=1)
    else:
        game.everyone("ready")
        clock.advance(minutes=5)
        host.until(lambda: host.match["outcome"])
    assert Room.objects.get().memory == {"insider-easy": words}
