"""Whole rounds of Insider, with a browser for every player."""

from playwright.sync_api import expect

from tests.browser.devices import SIDEWAYS_PHONE, SMALL_PHONE, open_settings, part, press
from tests.browser.insider import LONGEST_WORD, expect_phase
from tests.support.site import NAMES


def peek(page):
    """The role and the word that show while the mouse is down."""
    part(page, "peek-button").hover()
    page.mouse.down()
    seen = part(page, "peek-role").inner_text().split()[-1], part(page, "peek-word").inner_text()
    page.mouse.up()
    return seen


def by_role(pages):
    """The Master's page, the Insider's, and then the Commoners'."""
    expect_phase(pages, "briefing")
    return sorted(pages, key=lambda page: ["Master", "Insider", "Commoner"].index(peek(page)[0]))


def reload_and_inspect(devices, phase, **roles):
    for role, page in roles.items():
        expect_phase([page], phase)
        status = part(page, "status").inner_text()
        page.reload()
        expect_phase([page], phase)
        expect(part(page, "status")).to_have_text(status)
        devices.inspect(page, f"{phase}-{role}")


def say(page, text, button="Ask"):
    page.get_by_label("Your question, or the word").fill(text)
    press(page, button)


def everyone_presses(pages, button):
    for page in pages:
        press(page, button)


def vote(page, name):
    page.get_by_role("radio", name=name).check()
    press(page, "Lock my vote")


def test_five_phones_type_a_plain_round_and_catch_the_insider(devices):
    pages = devices.gather(5, "Insider")
    names = dict(zip(pages, NAMES, strict=False))
    press(pages[0], "Start")
    master, insider, first, second, third = by_role(pages)
    word = peek(master)[1]
    assert (peek(insider), peek(first)) == (("Insider", word), ("Commoner", "? ? ?"))
    reload_and_inspect(devices, "briefing", master=master, insider=insider)
    everyone_presses(pages, "I'm ready")

    say(first, "Is it <b>alive</b>?")
    expect(part(master, "queue-text")).to_have_text("Is it <b>alive</b>?")
    say(insider, "Would a painter need one?")
    expect(part(master, "queue-asker")).to_contain_text("1 more waiting")
    reload_and_inspect(devices, "hunt", master=master, insider=insider)
    assert peek(insider) == ("Insider", word)
    part(second, "typed").fill("A draft")
    press(master, "No")
    expect(part(master, "queue-text")).to_have_text("Would a painter need one?")
    press(master, "Yes")
    expect(part(second, "reply")).to_have_text(["Yes", "No"])
    expect(part(second, "announcer")).to_contain_text("Answer 2: Yes")
    expect(part(second, "typed")).to_have_value("A draft")
    say(second, word.upper(), "Propose the word")

    reload_and_inspect(devices, "discussion", master=master, commoner=first)
    expect(part(third, "headline")).to_contain_text(word.upper())
    expect(part(master, "chat-text")).to_be_in_viewport()
    press(master, "Go to chat")
    master.keyboard.type("Number 2 came from nowhere.\n")
    expect(part(third, "messages")).to_contain_text("Number 2")
    everyone_presses(pages, "Ready to vote")

    vote(insider, names[second])
    expect(part(first, "tally")).to_have_text("1 of 5 voted")
    expect(part(insider, "status")).to_have_text("Your vote is locked.")
    reload_and_inspect(devices, "ballot", insider=insider, commoner=first)
    for page in (master, first, second, third):
        vote(page, names[insider])

    reload_and_inspect(devices, "over", insider=insider, commoner=first)
    for page in pages:
        expect(part(page, "status")).to_contain_text("they caught the Insider")
        expect(part(page, "unmasked")).to_have_text(names[insider])
        expect(part(page, "verdict")).to_contain_text("lose" if page is insider else "win")
    expect(first.locator("[data-insider] bdi")).to_have_text(["Would a painter need one?"])
    press(first, "Rematch")
    assert peek(by_role(pages)[0])[1] != word


def test_insider_escapes_from_five_small_phones_with_every_variation_on(devices, site, clock):
    pages = [devices.beside(each, viewport=SMALL_PHONE) for each in site.room(5, "insider")]
    names = dict(zip(pages, NAMES, strict=False))
    host = pages[0]
    open_settings(host)
    switches = part(host, "settings").locator('[data-games="insider"]').get_by_role("checkbox")
    expect(switches).to_have_count(5)
    for switch in switches.all():
        switch.check()
        expect(pages[1].locator(f'[name="{switch.get_attribute("name")}"]')).to_be_checked()
    devices.inspect(host, "lobby")
    press(host, "Start")

    expect_phase(pages, "choosing")
    press(host, "New deal")
    for page in pages:
        expect(part(page, "new-deal")).to_be_visible()
    master = next(page for page in pages if part(page, "object").is_visible())
    reload_and_inspect(devices, "choosing", master=master)
    master.get_by_label("An everyday object").fill(LONGEST_WORD)
    press(master, "Make it the word")
    _, insider, *commoners = by_role(pages)
    assert peek(insider)[1] == LONGEST_WORD
    first, second, third, fourth = hunters = [page for page in pages if page is not master]
    master.get_by_label("The final guesser").select_option(label=names[fourth])
    expect(part(first, "player-list")).to_contain_text(f"{names[fourth]} final guesser")
    devices.inspect(master, "briefing")
    everyone_presses(pages, "I'm ready")

    say(first, "Is it heavy?")
    expect(part(first, "propose")).to_be_hidden()
    expect(part(master, "solvers").get_by_role("button")).to_have_text([names[fourth]])
    press(master, "I don't know")
    press(second, "Pass")
    expect(part(third, "side-clock")).to_contain_text("Your turn ends in")
    devices.inspect(third, "turn")
    clock.advance(seconds=20)
    say(fourth, "A row of letters", "Propose the word")
    master.set_viewport_size(SIDEWAYS_PHONE)
    expect(part(master, "queue-text")).to_have_text("A row of letters")
    devices.inspect(master, "answering")
    press(master, "That's the word!")

    scapegoat = commoners[0]
    master.get_by_label("Your suspect").select_option(label=names[insider])
    master.get_by_label("The question that made you wonder").select_option("0")
    press(master, "Note it")
    insider.get_by_label("Your suspect").select_option(label=names[scapegoat])
    insider.get_by_label("What they asked aloud").fill("Is it wide?")
    devices.inspect(insider, "suspicion")
    press(insider, "Note it")
    for page in (master, insider):
        expect(part(page, "noted")).to_be_visible()
    clock.advance(minutes=2)

    vote(master, names[insider])
    vote(insider, names[scapegoat])
    expect(part(scapegoat, "tally")).to_have_text("2 of 5 voted")
    devices.inspect(scapegoat, "ballot")
    clock.advance(seconds=30)
    for page in hunters:
        expect(part(page, "status")).to_contain_text("The Insider wins")
    expect(part(scapegoat, "suspicion-list").get_by_role("listitem")).to_have_text(
        [
            f"{names[master]} suspected {names[insider]}, because of “Is it heavy?”",
            f"{names[insider]} suspected {names[scapegoat]}, because of “Is it wide?”",
        ]
    )
    devices.inspect(scapegoat, "over")


def test_five_phones_that_only_talk_run_out_of_time_and_then_find_a_word(devices, site, clock):
    pages = [devices.beside(each) for each in site.room(5, "insider")]
    press(pages[0], "Start")
    master, *_ = by_role(pages)
    word = peek(master)[1]
    press(master, "I'm ready")
    expect(part(master, "clock")).to_be_visible()
    clock.advance(seconds=30)
    expect_phase(pages, "hunt")
    devices.inspect(master, "hunt")
    clock.advance(minutes=5)
    for page in pages:
        expect(part(page, "status")).to_contain_text("Everyone loses")
        expect(part(page, "revealed-word")).to_have_text(word)
    expect(part(master, "reveal").get_by_role("columnheader")).to_have_text(["Player"])
    devices.inspect(master, "over")

    press(master, "Rematch")
    master, _, solver, *_ = by_role(pages)
    name = NAMES[pages.index(solver)]
    everyone_presses(pages, "I'm ready")
    press(master, name)
    expect(part(solver, "headline")).to_contain_text(f"{name} found the word")
