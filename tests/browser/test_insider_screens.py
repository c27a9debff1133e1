"""Insider's screens one at a time, while sockets play the other seats."""

from playwright.sync_api import expect

from accounts.models import MAX_NAME_LENGTH
from tests.browser.devices import LAPTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE, part, press
from tests.browser.fitting import BIG_SCREEN, assert_on_screen
from tests.browser.insider import LONGEST_WORD, expect_phase
from tests.browser.thumbs import await_calm
from tests.support.insider import InsiderRound

GLANCE_MS = 4000
MOST_TABS = 40


def control_time(page):
    page.clock.install(time=0)


def stop_time(page):
    """Timers then fire only when the test says so."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


def tab_to(page, name, *, then):
    expect(part(page, name).first).to_be_visible()
    for _ in range(MOST_TABS):
        if page.evaluate("document.activeElement.dataset.part") == name:
            return page.keyboard.type(then)
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}.")


def expect_alike(first, second):
    """The two stages have the same markup, hidden parts included."""
    expect(part(first, "status")).to_have_text(part(second, "status").inner_text())
    for page in (first, second):
        await_calm(page)
    assert part(first, "round").inner_html() == part(second, "round").inner_html()


def test_insiders_page_is_a_commoners_page_until_they_peek(devices, site):
    game = InsiderRound(site.room(4, "insider"))
    insider, commoner = pages = [
        devices.beside(each, before=control_time) for each in (game.insider, game.commoners[0])
    ]
    expect_phase(pages, "briefing")
    expect_alike(insider, commoner)
    cards = []
    for page in pages:
        part(page, "peek-button").hover()
        page.mouse.down()
        cards.append(page.locator(".peek-card").bounding_box())
        page.mouse.up()
    assert cards[0] == cards[1]

    game.everyone("ready")
    expect_phase(pages, "hunt")
    for page in pages:
        page.clock.fast_forward(GLANCE_MS)
        expect(part(page, "peek-aloud")).to_be_empty()
    expect_alike(insider, commoner)
    game.master.move("name_solver", seat=game.insider.seat)
    expect_phase(pages, "discussion")
    expect_alike(insider, commoner)


def test_peek_lasts_as_long_as_a_finger_or_a_key_holds_it_and_is_read_aloud(devices, site):
    game = InsiderRound(site.room(4, "insider"))
    page = devices.beside(game.insider, has_touch=True, before=control_time)
    button, shown = part(page, "peek-button"), part(page, "peek-word")
    expect(button).to_be_visible()
    stop_time(page)

    touch, box = page.context.new_cdp_session(page), button.bounding_box()
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(shown).to_have_text(game.word, ignore_case=True)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert shown.text_content() == ""

    button.focus()
    for key in ("Space", "Enter"):
        page.keyboard.down(key)
        expect(shown).to_be_visible()
        page.keyboard.up(key)
        assert shown.text_content() == ""

    page.clock.run_for(GLANCE_MS)
    expect(part(page, "peek-aloud")).to_be_empty()
    button.dispatch_event("click")  # All that a screen reader or a switch may send.
    expect(part(page, "peek-aloud")).to_contain_text(game.word, ignore_case=True)
    expect(shown).to_be_visible()
    page.clock.run_for(GLANCE_MS)
    expect(shown).to_be_empty()


def test_masters_double_tap_answers_one_question(devices, site):
    game = InsiderRound(site.room(4, "insider"))
    game.everyone("ready")
    for question in ("Is it alive?", "Is it heavy?"):
        game.insider.move("ask", text=question)
    page = devices.beside(game.master, before=control_time)
    no = page.get_by_role("button", name="No", exact=True)
    expect(no).to_be_visible()
    stop_time(page)
    no.click()
    expect(part(page, "queue-text")).to_have_text("Is it heavy?")
    no.click(force=True)
    page.clock.resume()
    press(page, "Yes")
    expect(part(page, "reply")).to_have_text(["No", "Yes"])


def test_round_is_played_by_keyboard_alone(devices, site):
    game = InsiderRound(site.room(4, "insider"))
    player, master = game.commoners[0], game.master
    others = [each for each in game.sockets if each is not player]
    page = devices.beside(player, viewport=LAPTOP)

    def follow(phase, move):
        for socket in others:
            socket.move(move)
        expect_phase([page], phase)

    tab_to(page, "ready", then="\n")
    follow("hunt", "ready")
    tab_to(page, "typed", then="Is it heavy?\n")
    expect(part(page, "question")).to_have_text("Is it heavy?")
    master.move("answer", entry=0, reply="unknown")
    expect(part(page, "announcer")).to_contain_text("Answer 1: Don't know")
    expect(part(page, "typed")).to_be_focused()
    devices.inspect(page, "hunt")
    page.keyboard.type(game.word)
    tab_to(page, "propose", then="\n")
    tab_to(page, "call-vote", then="\n")
    follow("ballot", "call_vote")
    tab_to(page, "candidate", then=" ")
    tab_to(page, "seal", then="\n")
    expect(part(page, "status")).to_have_text("Your vote is locked.")
    expect(part(page, "banner")).to_be_focused()


def test_eight_long_names_and_the_longest_word_fit_every_phone(devices, site):
    visitors = [site.visitor(f"{'W' * (MAX_NAME_LENGTH - 1)}{number}") for number in range(8)]
    code = visitors[0].create_room("insider")
    sockets = [visitors[0].connect(code), *(each.enter(code) for each in visitors[1:])]
    sockets[0].do("configure", options={"everyday_objects": True})
    game = InsiderRound(sockets)
    game.master.move("set_word", text=LONGEST_WORD)
    page = devices.beside(game.master)

    def check(phase, control):
        expect_phase([page], phase)
        for viewport in (SMALL_PHONE, SIDEWAYS_PHONE, PHONE):
            page.set_viewport_size(viewport)
            assert_on_screen(page, control)
            part(page, "peek-button").hover()
            page.mouse.down()
            if devices.screenshots:
                page.screenshot(path=devices.screenshots / f"{phase}-{viewport['width']}.png")
            assert page.locator(".peek-card").evaluate("c => c.scrollHeight <= c.clientHeight")
            page.mouse.up()
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    check("briefing", "ready")
    game.everyone("ready")
    game.insider.move("ask", text="Is it something that you would find in a kitchen drawer?")
    check("hunt", "replies")
    game.master.move("accept", entry=0)
    check("discussion", "call-vote")
    game.everyone("call_vote")
    check("ballot", "seal")


def test_spectator_big_screen_and_recap_follow_the_round_and_learn_nothing_early(devices, site):
    game = InsiderRound(site.room(4, "insider"))
    master, insider, word = game.master, game.insider, game.word
    spectator = devices.beside(site.visitor().enter(master.code))
    screen = devices.open(f"/r/{master.code}/screen/", visitor=insider.visitor, viewport=BIG_SCREEN)

    def follow(phase):
        expect_phase([spectator, screen], phase)
        for page, buttons in ((spectator, "button:not(.report)"), (screen, "button")):
            expect(part(page, "round").locator(f"{buttons}:visible")).to_have_count(0)
            expect(page.locator("[data-insider]")).to_have_count(int(phase == "over"))
        devices.inspect(screen, phase)

    follow("briefing")
    game.everyone("ready")
    insider.move("ask", text="Is it heavy?")
    expect(part(screen, "question")).to_have_text("Is it heavy?")
    follow("hunt")
    master.move("accept", entry=0)
    follow("discussion")
    game.everyone("call_vote")
    follow("ballot")
    insider.move("vote", seat=game.commoners[0].seat)
    for socket in (master, *game.commoners):
        socket.move("vote", seat=insider.seat)
    follow("over")

    recap = devices.open(master.sync().match["outcome"]["recap"])
    expect(part(recap, "unmasked")).to_have_text(insider.visitor.name)
    expect(part(recap, "revealed-word")).to_have_text(word, ignore_case=True)
    devices.inspect(recap, "recap")


def test_rules_page_calls_the_vote_a_house_rule(devices):
    page = devices.open("/rules/insider/")
    expect(page.get_by_text("secret vote are a house rule")).to_be_visible()
    devices.inspect(page, "rules")
