"""Each game, played through by its sockets while pages read along in the pseudo-language."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import card, part
from tests.browser.insider import expect_phase
from tests.support.bots import game
from tests.support.classic import CLUE, ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.express import ExpressMatch
from tests.support.insider import EVERY_VARIATION, InsiderRound
from tests.support.pseudo_language import pseudo
from tests.support.sharing import shared_room


def read_along(proofreader, *sockets):
    """These players' pages, and last the big screen."""
    pages = [*map(proofreader.beside, sockets), proofreader.beside(sockets[0], "screen/")]
    for page in pages:
        expect(part(page, "stage")).to_be_visible()
    proofreader.look("start", *pages)
    return pages


def read_the_ending(proofreader, pages, socket):
    for page in pages:
        expect(part(page, "banner")).to_have_attribute("data-mood", "over")
    proofreader.look("ending", *pages)
    recap = socket.sync().match["outcome"]["recap"]
    proofreader.visit(pages[-1], f"/r/{socket.code}/history/", recap)
    expect(part(pages[-1], "stage")).to_be_visible()


def test_classic(proofreader, site):
    match = ClassicMatch(site.room(series_target=1, clue_seconds=7200, guess_seconds=45))
    team, spymaster, guesser = match.team, match.spymaster, match.guesser
    pages = spymasters_page, guessers_page, _ = read_along(proofreader, spymaster, guesser)
    part(spymasters_page, "clue-word").fill(spymaster.view["cards"][0]["word"])
    spymasters_page.keyboard.press("Enter")
    expect(part(spymasters_page, "refusal")).to_be_visible()
    spymaster.move("clue", word=CLUE, number=2, meant=match.cards(team)[:2])
    part(guessers_page, "chai").click()
    expect(part(guessers_page, "hint")).to_be_visible()
    card(guessers_page, match.cards(team)[0]).click()
    guesser.until(lambda: guesser.view["picks"])
    expect(part(guessers_page, "pickers").locator("visible=true")).to_have_count(1)
    proofreader.look("guessing", guessers_page)
    guesser.guess(match.cards(team)[0])
    guesser.move("end_turn")
    match.give_clue()
    match.guesser.guess(match.cards("bystander")[0])
    match.win(team)
    read_the_ending(proofreader, pages, guesser)


def test_express(proofreader, site):
    match = ExpressMatch(site.room(2, "express"))
    first, second = match.first, match.second
    pages = read_along(proofreader, match.operator(first))
    part(pages[0], "hand").get_by_role("button").first.click()
    part(pages[0], "pass").click()
    match.sockets[0].until(lambda: match.sockets[0].view["team"] == second)
    match.play(second, match.fakes(second)[0])
    match.play(first, match.fakes(first)[0])
    theirs, ours = match.real(second)[0], match.real(first)[0]
    match.play(second, theirs, [theirs.targets[0], ours.targets[0]])
    match.play(first, ours, [ours.targets[1], theirs.targets[1]])
    match.lose()
    read_the_ending(proofreader, pages, match.sockets[0])


def test_duet(proofreader, site):
    match = DuetMatch(site.room(2, "duet"))
    pages = read_along(proofreader, match.crimson, match.indigo)
    bystander = match.cards("bystander", "bystander")[0]
    match.play("crimson", [bystander], meant=match.cards(crimson="green")[:1])
    match.play("indigo", [bystander])
    match.play("crimson", match.cards(crimson="green"))
    for miss in match.cards(indigo="bystander")[:6]:
        match.play("indigo", [miss])
    assert match.crimson.sync().view["phase"] == "sudden_death"
    match.crimson.guess(match.cards(indigo="black")[0])
    read_the_ending(proofreader, pages, match.crimson)


@pytest.mark.parametrize("options", [{}, EVERY_VARIATION], ids=["plain", "varied"])
def test_insider(proofreader, site, options):
    sockets = site.room(4, "insider", options=options)
    deal = InsiderRound(sockets)
    master, asker = deal.master, deal.commoners[0]
    pages = read_along(proofreader, master, asker)
    if options:
        master.move("set_word", text="kettle")
        master.move("choose_guesser", seat=asker.seat)
    expect_phase(pages, "briefing")
    for page in pages[:2]:
        part(page, "peek-button").click()
    deal.everyone("ready")
    expect_phase(pages, "hunt")
    proofreader.look("hunt", *pages)

    proofreader.allow("Is it alive?", "teapot")
    for move, text in [("ask", "Is it alive?"), ("propose", "teapot")]:
        while move not in asker.sync().view["actions"]:
            next(each for each in sockets if "pass" in each.sync().view["actions"]).move("pass")
        asker.move(move, text=text)
        master.move("answer", entry=len(asker.sync().view["log"]) - 1, reply="no")
    part(pages[0], "solvers").get_by_role("button", name=asker.visitor.name).click()
    expect_phase(pages, "discussion")
    proofreader.look("discussion", pages[1])
    if options:
        asker.move("suspect", seat=deal.insider.seat, entry=0)
    deal.everyone("call_vote")
    expect_phase(pages, "ballot")
    proofreader.look("ballot", pages[1])
    for socket in sockets:
        socket.move("vote", seat=socket.sync().view["actions"]["vote"]["seat"][0])
    read_the_ending(proofreader, pages, master)


@pytest.mark.parametrize(("game", "players"), [("classic", 4), ("express", 2), ("duet", 2)])
def test_clocks_running_out(proofreader, site, clock, game, players):
    host, *_ = site.room(players, game, clue_seconds=7200)
    host.start()
    page = proofreader.beside(host)
    for turns in range(1, 5):
        clock.advance(seconds=7201)
        expect(part(page, "log").get_by_text(pseudo("Time ran out"))).to_have_count(turns)


def test_readers_of_two_languages_share_a_room(proofreader, devices, site):
    match = ClassicMatch(site.room())
    foreign, english = proofreader.beside(match.spymaster), devices.beside(match.spymaster)
    team = match.team.title()
    expect(part(english, "status")).to_have_text(f"Your turn: give {team} a clue.")
    expect(part(foreign, "status")).to_have_text(pseudo(f"Your turn: give {team} a clue."))
    assert english.evaluate("typeof django") == "undefined", "English downloads no catalogue"


def test_table_mode_with_pictures(proofreader, site):
    (table,) = site.room(1, "table", pack="pictures")
    table.start()
    pages = read_along(proofreader, table)
    part(pages[0], "offer-key").click()
    table.move("say", number=2)
    table.guess(game().key.index("black"))
    read_the_ending(proofreader, pages, table)
    proofreader.visit(pages[-1], "/table/", f"/r/{table.code}/key/")


def test_a_shared_device(proofreader, site):
    device = shared_room(site, 4, "insider")
    page = proofreader.beside(device)
    part(page, "companions").locator("summary").click()
    part(page, "move-out").last.click()
    device.start()
    part(page, "look").click()
    part(page, "take").click()
    expect(part(page, "holding")).to_be_visible()
    proofreader.look("holding", page)


def test_a_slow_game_its_alerts_and_the_league(proofreader, site, push):
    sockets = site.room(series_target=1, clue_seconds=3600, guess_seconds=3600)
    host = sockets[0]
    ClassicMatch(sockets).win("crimson")
    match = ClassicMatch(sockets)
    push.subscribe(host.visitor)
    (page, _) = read_along(proofreader, match.guesser)
    expect(part(page, "send-nudge")).to_be_visible()
    own = proofreader.beside(host)
    proofreader.visit(own, "/", "/accounts/alerts/", "/offline/", f"/r/{host.code}/league/")
