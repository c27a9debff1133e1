"""Each person reads the site in their own language."""

import re

import pytest
from django.conf import settings
from django.core import mail

from config.i18n.languages import alternates_of, public_paths
from games.words.lemmas import dictionaries_held
from rooms.live import dictionaries
from rooms.services.reminders import REMIND_AFTER, reminders_send
from tests.support.accounts import confirm_address, sign_up
from tests.support.push import let_news_out
from tests.support.waiting import wait_until


def reader(site, accepts, name="Zed"):
    visitor = site.visitor(name)
    visitor.http.headers["Accept-Language"] = accepts
    return visitor


def language_of(page):
    return re.search(r'<html lang="([\w-]+)"', page.raise_for_status().text)[1]


@pytest.mark.parametrize(
    ("accepts", "opening"),
    [
        ("en-US", '<html lang="en-gb" dir="ltr">'),
        ("ja", '<html lang="en-gb" dir="ltr">'),
        ("ja, fr-CA;q=0.8", '<html lang="fr" dir="ltr">'),
        ("pt-PT", '<html lang="pt-br" dir="ltr">'),
        ("ar-EG", '<html lang="ar" dir="rtl">'),
    ],
)
def test_a_page_follows_the_browser_and_fetches_that_catalogue_alone(site, accepts, opening):
    page = reader(site, accepts).get("/privacy/")
    assert opening in page.text
    assert re.findall(r"/catalogue/([\w-]+)\.js", page.text) == list(
        {language_of(page)} - {"en-gb"}
    )


def test_a_choice_leads_back_to_the_page_and_outranks_the_browser(site):
    visitor = reader(site, "fr")
    page = visitor.get("/language/hi/", next="/join/?code=")
    assert (page.url.raw_path, language_of(page)) == (b"/join/?code=", "hi")
    assert language_of(visitor.get("/")) == "hi"
    assert visitor.get("/language/es/", next="/de/daily/").url.path == "/es/daily/"
    assert visitor.get("/language/ja/").status_code == 404


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "/\\example.org"])
def test_a_choice_leads_to_no_other_site(site, elsewhere):
    answer = site.visitor().http.get(
        "/language/de/", params={"next": elsewhere}, follow_redirects=False
    )
    assert answer.headers["location"] == "/"


def test_an_address_sets_the_language_of_a_visit_but_undoes_no_choice(site):
    newcomer, regular = reader(site, "en"), reader(site, "en")
    regular.get("/language/fr/")
    for visitor in (newcomer, regular):
        assert language_of(visitor.get("/de/rules/duet/")) == "de"
    assert [language_of(each.get("/")) for each in (newcomer, regular)] == ["de", "fr"]


def test_a_room_has_one_address(site):
    (host,) = site.room(1)
    assert host.visitor.get(f"/de/r/{host.code}/").status_code == 404
    assert "hreflang" not in host.visitor.get(f"/r/{host.code}/").text
    german = reader(site, "de").enter(host.code).visitor
    assert f">{site.url}/r/{host.code}/<" in german.get(f"/r/{host.code}/").text


@pytest.mark.slow
def test_each_public_page_names_its_other_addresses_as_the_sitemap_does(site):
    crawler = site.visitor()
    entries = dict(re.findall(r"<loc>(.+?)</loc>(.*?)</url>", crawler.get("/sitemap.xml").text))
    assert len(entries) == len(public_paths()) * (len(settings.LANGUAGES) + 1)
    links = re.compile(r'hreflang="([\w-]+)" href="(.+?)"')
    for path in public_paths():
        wanted = [(tag, site.url + each) for tag, each in alternates_of(path).items()]
        for tag, address in wanted[1:]:
            page = crawler.get(address)
            assert language_of(page).startswith(tag)
            assert links.findall(page.text) == links.findall(entries[address]) == wanted


@pytest.mark.parametrize(
    ("accepts", "game", "pack"),
    [
        ("pl, en;q=0.5", "classic", "pl"),
        ("pt-BR", "insider", "pt"),
        ("no", "duet", "nb"),
        ("cy, de;q=0.5", "classic", "de"),
        ("de", "express", "en"),
        ("", "classic", "en"),
    ],
)
def test_a_new_room_starts_on_the_hosts_words(site, accepts, game, pack):
    host = reader(site, accepts)
    assert host.connect(host.create_room(game)).room["settings"]["pack"] == pack


def test_a_german_can_still_play_with_bots(site):
    host = reader(site, "de")
    code = host.post("/new/", bots="", game="duet").url.path.split("/")[2]
    assert host.connect(code).match["language"] == "en"


def test_what_is_only_in_english_says_so_to_other_readers(site):
    for path in ("/", "/daily/", "/new/"):
        assert "Nur auf Englisch" in reader(site, "de").get(path).text
        assert "english-only" not in site.visitor().get(path).text


def test_a_dictionary_is_loaded_before_any_clue_and_dropped_with_its_last_room(live_site):
    dictionaries.dictionaries_want_only([])
    (host,) = live_site.room(1, pack="lv")
    wait_until(lambda: "lv" in dictionaries_held())
    host.close()
    wait_until(lambda: dictionaries_held() <= {"en"})


@pytest.mark.slow
def test_a_reminder_is_in_the_language_of_the_last_visit(site, clock):
    asha, *_ = sockets = site.room(2, "duet")
    confirm_address(sign_up(asha.visitor))
    asha.visitor.post("/accounts/reminders/", wants_reminders="on")
    asha.visitor.get("/language/fr/")
    sockets[1].start()
    clock.advance(seconds=REMIND_AFTER.seconds)
    reminders_send()
    assert "Duo" in mail.outbox[-1].body


@pytest.mark.slow
def test_alerts_follow_a_change_of_language(site, push, clock):
    host, guest = site.room(2, "duet")
    inbox = push.subscribe(guest.visitor)
    guest.visitor.get("/language/de/")
    guest.close()
    host.until(lambda: not host.room["members"][1]["online"])
    host.start()
    let_news_out(clock)
    assert "Duett" in inbox.lines()[0]
