"""A word list's link."""

import pytest

from accounts.models import Player
from rooms.models import CustomPack
from tests.support.packs import link_of, save, use_words

WORDS = [f"mot{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
MEANINGS = {word: f"what {word} means" for word in WORDS}


@pytest.fixture
def owner(site):
    (host,) = site.room(1)
    use_words(host, map("\t".join, MEANINGS.items()), language="fr")
    return host


@pytest.mark.slow
def test_a_link_shows_the_list_and_nothing_of_its_owner(site, owner):
    link = link_of(owner)
    assert link_of(owner) == link
    page = site.visitor().get(link).text
    assert "what moty means" in page
    assert not any(each in page for each in (owner.visitor.name, owner.code, "Withdraw"))


@pytest.mark.slow
def test_only_its_owner_gives_a_list_a_link(site, owner):
    (stranger,) = site.room(1)
    stranger.visitor.post(f"/r/{stranger.code}/words/", share=CustomPack.objects.get().pk)
    assert CustomPack.objects.get().slug is None


@pytest.mark.slow
def test_a_room_made_from_a_link_plays_on_after_it_is_withdrawn(site, owner):
    link, visitor = link_of(owner), site.visitor()
    code = visitor.post(link, nickname="Zed", game="duet").url.path.split("/")[2]
    visitor.post(link, withdraw="")
    assert visitor.get(link).status_code == 200
    owner.visitor.post(link, withdraw="")
    assert visitor.get(link).status_code == 404
    assert link_of(owner) != link

    host = visitor.connect(code)
    site.visitor("Ben").enter(code)
    host.sync().start()
    assert {card["word"] for card in host.sync().view["cards"]} == set(WORDS)


@pytest.mark.slow
def test_a_short_list_is_played_mixed_with_its_language(site):
    (host,) = site.room(1)
    use_words(host, WORDS[:12], language="fr", mixed_with="fr")
    visitor = site.visitor()
    code = visitor.post(link_of(host), nickname="Zed").url.path.split("/")[2]
    assert visitor.connect(code).room["custom_pack"] == "Ours + Français"


@pytest.mark.slow
def test_a_copy_is_saved_once_and_has_no_link(site, owner):
    link, visitor = link_of(owner), site.visitor()
    for _ in range(2):
        assert "“Ours” is saved" in visitor.post(link, copy="").text
    original, copy = CustomPack.objects.order_by("pk")
    assert (copy.words, copy.meanings, copy.language, copy.slug) == (WORDS, MEANINGS, "fr", None)
    assert copy.owner not in (None, original.owner)


def test_copies_count_against_the_storage_limit(site, owner, settings):
    link = link_of(owner)
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"list storage": (2000, 3600)}
    assert site.visitor().post(link, copy="").status_code == 429


@pytest.mark.slow
def test_a_link_follows_an_edit(site, owner):
    link, former = link_of(owner), CustomPack.objects.get().pk
    page = owner.visitor.get(f"/r/{owner.code}/words/", open=former).text
    save(owner, page, name="Week 2", replaces=former, only_save="on")
    assert "Week 2" in site.visitor().get(link).text


@pytest.mark.slow
def test_a_link_ends_with_its_list_or_its_owner(site, owner):
    link = link_of(owner)
    Player.objects.update(is_banned=True)
    assert site.visitor().get(link).status_code == 404
    Player.objects.update(is_banned=False)
    owner.visitor.post(f"/r/{owner.code}/words/", forget=CustomPack.objects.get().pk)
    assert site.visitor().get(link).status_code == 404
