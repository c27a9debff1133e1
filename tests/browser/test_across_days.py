"""Slow games, alerts, and the installed app."""

from collections import Counter
from datetime import timedelta

from playwright.sync_api import expect

from rooms.models import Member, Room
from tests.browser.alerts import Phone
from tests.browser.devices import guess, open_settings, part, press
from tests.support.bots import game
from tests.support.classic import CLUE, ClassicMatch
from tests.support.league import section
from tests.support.push import let_news_out
from tests.support.site import NAMES
from tests.support.waiting import wait_until

DAY = 24 * 60 * 60
SLOW = {"clue_seconds": DAY, "guess_seconds": DAY}
ZONES = "America/Chicago", "Europe/London", "Asia/Kolkata"
AS_AN_APP = """
const matches = window.matchMedia;
window.matchMedia = (query) => query.includes("standalone") ? { matches: true } : matches(query);
navigator.setAppBadge = async (count) => { window.badge = count; };
"""
AS_AN_IPHONE = "delete window.PushManager; navigator.standalone = false;"
SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/16.4 Mobile/15E148 Safari/604.1"


def scripted(script):
    return {"before": lambda page: page.context.add_init_script(script)}


def gather_slowly(devices, push):
    phones = []
    for name, zone in zip(NAMES, ZONES, strict=False):
        phone = Phone(devices, push, phones[0].page.url if phones else "/", zone)
        page = phone.page
        page.get_by_label("Your nickname").fill(name)
        if not phones:
            page.get_by_role("radio", name="Express").check()
            page.get_by_label("Pace").select_option(label="Slow: a day a move")
        press(page, "Join" if phones else "Create a room")
        expect(part(page, "slow")).to_be_visible()
        open_settings(page)
        if not phones:
            page.get_by_label("Series").select_option("2")
            devices.inspect(page, "offer")
        press(page, "Turn on alerts")
        expect(part(page, "alerts-offer")).to_have_count(0)
        phones.append(phone)
    return phones


def put_away(*phones):
    for phone in phones:
        phone.close()
    wait_until(lambda: not Member.objects.filter(is_online=True).exists())


def take_a_turn(page, *, loses):
    """As Express's Operator: a real clue, then one of its cards or the Black Chit."""
    now = game()
    hand = now.board.hands[now.turn.team]
    place = next(n for n, card in enumerate(hand) if card.targets and now.state_of(card) == "fresh")
    part(page, "hand").get_by_role("button", name=hand[place].clue).first.click()
    part(page, "broadcast").click()
    expect(part(page, "guessing")).to_be_visible()
    target = next(each for each in hand[place].targets if each in now.unrevealed)
    guess(page, now.board.key.index("black") if loses else target)
    if not loses:
        press(page, "End turn")
    expect(part(page, "guessing")).to_be_hidden()


def test_three_closed_browsers_play_a_series_over_two_weeks(devices, push, clock, seeded):
    began, phones = clock.now(), gather_slowly(devices, push)
    press(phones[0].page, "Start")
    expect(part(phones[0].page, "stage")).to_be_visible()
    put_away(*phones)
    won, looked_back = Counter(), []

    def called_back(phone, news):
        """Twenty hours pass, so that everyone's night ends within the turn."""
        phone.inbox.take()
        for _ in range(20):
            let_news_out(clock, hours=1)
        (message,) = [each for each in phone.inbox.take() if news in each["body"]]
        return phone.follow(message)

    for loser in ("crimson", "indigo", "crimson"):
        while not game().outcome:
            team = game().turn.team
            phone = phones[Member.objects.get(seat=f"{team}-operator").number - 1]
            page = called_back(phone, "Your turn in Express")
            expect(page.get_by_text("(away)")).to_have_count(0)
            if len(game().turns) > 1:
                expect(part(page, "missed")).to_contain_text(game().turns[-2].clue.upper())
                looked_back.append(page)
                if len(looked_back) == 1:
                    devices.inspect(page, "back")
            take_a_turn(page, loses=team == loser and len(game().turns) > 4)
            put_away(phone)
        won.update(each.name for each in Member.objects.all() if not each.seat.startswith(loser))
        other = phones[phones.index(phone) - 1]
        page = called_back(other, "Express is over")
        if not Room.objects.get().series.exclude(winner="").exists():
            press(page, "Rematch")
            expect(part(page, "starting")).to_be_hidden()
            put_away(other)

    assert clock.now() - began >= timedelta(weeks=2)
    expect(part(page, "series-won")).to_have_text("Indigo wins the series!")
    page.goto(part(page, "league").get_attribute("href"))
    rows = [row.split() for row in section(page.content(), "standings")]
    assert {name: (played, int(wins)) for name, _, played, wins, _ in rows} == {
        name: ("3", won[name]) for name in NAMES[:3]
    }
    page.get_by_text("By game and role").click()
    devices.inspect(page, "league")
    page.goto("/accounts/alerts/")
    devices.inspect(page, "alerts")


def test_an_iphone_is_told_how_to_install_and_is_the_same_player_in_the_app(devices, site):
    host, *_ = sockets = site.room(**SLOW)
    safari = devices.beside(host, user_agent=SAFARI, **scripted(AS_AN_IPHONE))
    expect(part(safari, "alerts-offer")).to_be_hidden()
    open_settings(safari)
    expect(safari.get_by_text("Add to Home Screen")).to_be_visible()
    devices.inspect(safari, "install")
    manifest = safari.context.new_cdp_session(safari).send("Page.getAppManifest")["manifest"]
    press(safari, "Not now")

    match = ClassicMatch(sockets)
    stranger = devices.open(manifest["startUrl"])
    expect(stranger.get_by_role("heading", name="With friends")).to_be_visible()
    expect(stranger.get_by_text("Your games")).to_be_hidden()
    app = devices.open(manifest["startUrl"], **scripted(AS_AN_APP))
    expect(app.get_by_role("link", name=host.code[:5])).to_be_visible()
    app.wait_for_function(f"() => window.badge === {int(match.spymaster is host)}")
    devices.inspect(app, "your-games")


def test_a_waiting_player_can_nudge_once(devices, site, push):
    match = ClassicMatch(site.room(**SLOW))
    spymaster, guesser = match.spymaster, match.guesser
    push.subscribe(spymaster.visitor)
    spymaster.close()
    guesser.until(lambda: not all(each["online"] for each in guesser.room["members"]))
    page = devices.beside(guesser)
    expect(part(page, "status")).to_contain_text("is thinking of a clue")
    expect(part(page, "hold-up-actions")).to_be_hidden()
    press(page, f"Nudge {spymaster.visitor.name}")
    expect(page.get_by_role("button", name=f"Nudged {spymaster.visitor.name}")).to_be_disabled()
    devices.inspect(page, "nudged")


def test_a_reader_is_called_to_a_slow_turn_that_comes_while_they_read(devices, site):
    match = ClassicMatch(site.room(**SLOW))
    guesser, reader = match.guesser, match.at(f"{match.other_team}-spymaster")
    bystander = match.cards("bystander")[0]
    page = devices.open(f"/r/{reader.code}/history/", visitor=reader.visitor)
    page.wait_for_load_state("networkidle")
    match.give_clue()
    guesser.guess(bystander)
    expect(page.get_by_text("It is your turn.")).to_be_visible()


def test_a_tab_in_the_background_is_not_looking_and_its_badge_follows_the_turn(devices, site):
    match = ClassicMatch(site.room())
    guesser, spymaster = match.guesser, match.spymaster
    guesser.close()
    page = devices.beside(guesser, **scripted(AS_AN_APP))
    spymaster.move("clue", word=CLUE, number=1)
    page.wait_for_function("() => window.badge === 1")
    member = Member.objects.filter(number=guesser.number)
    assert member.get().is_looking
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    wait_until(lambda: member.get().is_hidden)


def test_with_no_network_the_app_shows_our_page_and_recovers_by_itself(devices):
    app = devices.open(**scripted(AS_AN_APP))
    app.wait_for_function("() => navigator.serviceWorker.controller")
    app.context.route("**/*", lambda route: route.abort())
    app.context.set_offline(True)
    app.goto("/privacy/")
    expect(app.get_by_role("heading", name="No connection")).to_be_visible()
    devices.inspect(app, "offline")
    app.context.unroute("**/*")
    app.context.set_offline(False)
    expect(app.get_by_role("heading", name="Privacy")).to_be_visible()
    devices.errors[:] = [each for each in devices.errors if "net::ERR_" not in each]


def test_an_open_room_takes_up_a_new_release_once_nothing_is_being_typed(
    devices, site, monkeypatch
):
    spymaster = ClassicMatch(site.room()).spymaster
    monkeypatch.setattr("rooms.live.socket.release", lambda: "the next")
    frames = []

    def listen(page):
        page.clock.install(time="2026-01-01")
        page.clock.pause_at("2026-01-02")
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))

    page = devices.beside(spymaster, before=listen)
    page.get_by_label("Your clue").fill("half a thou")
    wait_until(lambda: page.title() and any("outdated" in each for each in frames))
    page.clock.run_for(2000)
    expect(page.get_by_label("Your clue")).to_have_value("half a thou")
    page.get_by_label("Your clue").fill("")
    with page.expect_event("load"):
        page.clock.run_for(1000)
