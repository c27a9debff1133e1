import html
import json
from dataclasses import replace
from random import Random

import pytest

from games.rules.classic.game import Classic
from games.rules.clue_giving import GiveClue
from games.rules.duet.game import Duet
from games.rules.engine import Actor, Refusal, Setup
from games.words.packs import built_in_pack
from rooms.models import CustomPack, Room
from rooms.packs import room_pack
from tests.support.classic import ClassicMatch
from tests.support.packs import cards_on, read, save, use_words

WORDS = ["Ice cream", *(f"card{letter}" for letter in "abcdefghijklmnopqrstuvwx")]


def on_board(socket):
    return {card["word"] for card in socket.sync().view["cards"]}


def test_a_list_is_shown_as_read_before_anything_is_saved(site):
    (host,) = site.room(1)
    page = read(host, text=", ".join([*WORDS, "ICE CREAM"]))
    assert cards_on(page).splitlines() == WORDS
    assert "Repeats dropped: ICE CREAM" in page
    assert not CustomPack.objects.exists()


def test_a_file_from_notepad_gives_the_same_cards(site):
    (host,) = site.room(1)
    saved = "\r\n".join(["Crème brûlée", *WORDS]).encode("utf-16")
    assert "<bdi>Crème brûlée</bdi>" in read(host, files={"file": ("words.txt", saved)})


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ([*WORDS[:23], "Cat", "cat"], "this one has 24"),
        ([*WORDS[1:], "x" * 25], "at most 24 characters"),
        ([f"w{number}x" for number in range(10_001)], "at most 10,000 words"),
        (["lengthy"] * 140_000, "at most 1 MB"),
    ],
    ids=["few", "long", "many", "large"],
)
def test_a_bad_list_is_told_why_and_the_text_is_kept(site, words, reason):
    (host,) = site.room(1)
    page = html.unescape(read(host, text="\n".join(words)))
    assert reason in page
    assert "\n".join(words) in page


def test_a_sheets_name_may_hold_half_an_emoji(site):
    (host,) = site.room(1)
    page = read(host, text=json.dumps({"Pets \ud83d": WORDS, "Notes": ["none"]}))
    assert "<bdi>Pets</bdi>" in page


def test_a_custom_pack_is_still_in_use_after_three_rematches(site):
    host, *_ = sockets = site.room()
    use_words(host, WORDS)
    for _ in range(4):
        match = ClassicMatch(sockets)
        assert on_board(host) == set(WORDS)
        match.win("crimson")


def test_a_pack_can_be_mixed_with_a_built_in_one(site):
    (host,) = site.room(1)
    use_words(host, ["Grandma Jo", "GATO"], mixed_with="es")
    assert host.sync().room["custom_pack"] == "Ours + Español"
    pack = room_pack(Room.objects.get())
    assert (pack.language, len(pack.cards)) == ("es", len(built_in_pack("es").cards) + 1)


@pytest.mark.slow
def test_its_owner_can_use_a_pack_in_another_room_and_nobody_else_can(site):
    (host,) = site.room(1)
    use_words(host, WORDS)
    pack = CustomPack.objects.get().pk
    second = host.visitor.connect(host.visitor.create_room())
    host.visitor.post(f"/r/{second.code}/words/", use=pack)
    assert second.sync().room["settings"]["pack"] == "custom"

    (stranger,) = site.room(1)
    assert "Choose again" in stranger.visitor.post(f"/r/{stranger.code}/words/", use=pack).text
    assert stranger.sync().room["custom_pack"] == ""


@pytest.mark.slow
def test_a_forgotten_pack_stays_with_its_room(site):
    host, *_ = site.room()
    use_words(host, WORDS)
    page = host.visitor.post(f"/r/{host.code}/words/", forget=CustomPack.objects.get().pk).text
    assert "Lists you have saved" not in page
    host.start()
    assert on_board(host) == set(WORDS)


def test_a_card_that_is_too_long_is_named_and_nothing_is_saved(site):
    (host,) = site.room(1)
    edited = "\n".join(["pH", "x" * 25, *WORDS])
    page = save(host, read(host, text="\n".join(WORDS)), cards=edited).text
    assert f"“{'x' * 25}” is too long" in page
    assert cards_on(page) == edited
    assert not CustomPack.objects.exists()


def test_a_repeat_that_an_edit_makes_is_reported(site):
    (host,) = site.room(1)
    edited = "\n".join([*WORDS, "ICE CREAM"])
    page = save(host, read(host, text="\n".join(WORDS)), cards=edited).text
    assert "Repeats dropped: ICE CREAM" in page


@pytest.mark.slow
def test_a_short_list_can_be_renamed(site):
    (host,) = site.room(1)
    use_words(host, WORDS[:12], mixed_with="en")
    former = CustomPack.objects.get().pk
    page = host.visitor.get(f"/r/{host.code}/words/", open=former).text
    save(host, page, name="Theirs", replaces=former, only_save="on")
    assert CustomPack.objects.exclude(owner=None).get().name == "Theirs"


@pytest.mark.slow
def test_back_to_a_list_that_has_since_been_changed_shows_the_saved_lists(site):
    (host,) = site.room(1)
    use_words(host, WORDS)
    page = host.visitor.get(f"/r/{host.code}/words/", open=CustomPack.objects.get().pk - 1)
    assert "In use here" in page.text


@pytest.mark.slow
def test_two_lists_never_share_a_name(site):
    (host,) = site.room(1)
    for extra in ("cat", "dog", "hen"):
        page = read(host, files={"file": ("Vocab.txt", "\n".join([*WORDS, extra]).encode())})
        save(host, page, name="Vocab", only_save="on")
    assert 'value="Vocab 3"' in page
    assert [pack.name for pack in CustomPack.objects.order_by("pk")] == [
        "Vocab",
        "Vocab 2",
        "Vocab 3",
    ]


@pytest.mark.slow
def test_meanings_are_saved_with_their_words_and_open_again(site):
    (host,) = site.room(1)
    use_words(host, ["perro - dog", *(f"{word} - a {word} thing" for word in WORDS)])
    pack = CustomPack.objects.get()
    assert (pack.words[0], pack.meanings["perro"], len(pack.meanings)) == ("perro", "dog", 26)
    page = host.visitor.get(f"/r/{host.code}/words/", open=pack.pk).text
    assert cards_on(page).startswith("perro\tdog\n")


@pytest.mark.slow
def test_a_saved_list_can_be_opened_renamed_and_changed(site):
    (host,) = site.room(1)
    use_words(host, WORDS)
    former = CustomPack.objects.get().pk
    page = host.visitor.http.get(f"/r/{host.code}/words/?open={former}").text
    for _ in range(2):
        save(host, page, name="Theirs", replaces=former, cards="\n".join([*WORDS, "iPhone"]))
    assert CustomPack.objects.values_list("name", "words").get() == ("Theirs", [*WORDS, "iPhone"])
    assert host.sync().room["custom_pack"] == "Theirs"


@pytest.mark.slow
def test_a_second_list_is_offered_a_name_of_its_own(site):
    (host,) = site.room(1)
    save(host, read(host, text="\n".join(WORDS)), name="Our words", only_save="on")
    assert 'value="Our words 2"' in read(host, text="\n".join(WORDS))
    assert host.sync().room["custom_pack"] == ""


@pytest.mark.slow
def test_a_lists_language_referees_its_clues_and_keeps_bots_away(site):
    host, *_ = sockets = site.room()
    use_words(host, ["ışık", *WORDS[1:]], language="tr")
    assert "Türkçe" in host.sync().room["no_bots"]
    match = ClassicMatch(sockets)
    assert match.spymaster.try_move("clue", word="IŞIKLAR", number=1)["code"] == "illegal_clue"


@pytest.mark.slow
def test_only_the_host_changes_the_words(site):
    _, guest = site.room(2)
    assert "Only the host can choose" in use_words(guest, WORDS).text
    assert not CustomPack.objects.exists()


def test_express_says_why_it_cannot_use_a_custom_pack(site):
    host, _ = site.room(2, "express")
    use_words(host, WORDS)
    assert "English" in host.ask("start", after=0)["reason"]


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize(("language", "has_category"), [("en", True), ("es", False)])
def test_a_word_takes_a_category_only_from_a_pack_in_its_language(language, has_category):
    ours = CustomPack.objects.create(name="Ours", words=["red"], language=language)
    pack = room_pack(Room(pack="custom", custom_pack=ours, mixed_with="en"))
    assert bool(pack.by_word["red"].category) == has_category


@pytest.mark.usefixtures("site")
def test_english_cards_keep_english_rules_in_a_list_of_another_language():
    ours = CustomPack.objects.create(name="Ours", words=["학교"], language="ko")
    pack = room_pack(Room(pack="custom", custom_pack=ours, mixed_with="en"))
    board = tuple(pack.by_word[word] for word in ("학교", "dog", *list(pack.by_word)[-23:]))
    for engine in (Classic, Duet):
        game = engine.deal(Setup(replace(pack, cards=board), {}), Random(1)).game
        game = engine.load(game.dump())
        seat = next(each.key for each in game.seats if "clue" in game.view(each.key)["actions"])
        for clue, card in (("dogs", "DOG"), ("학교에", "학교")):
            with pytest.raises(Refusal, match=f"too close to {card}"):
                game.apply(Actor(seat, 1), GiveClue(clue, 1), 0)
