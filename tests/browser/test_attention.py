"""What needs a player is in front of them."""

from playwright.sync_api import expect

from tests.browser.devices import part
from tests.browser.insider import expect_phase
from tests.browser.thumbs import phone
from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound


def go_to_the_bottom(page):
    page.get_by_role("tab", name="Room").click()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(part(page, "banner")).not_to_be_in_viewport()


def expect_in_view(page, *names):
    for name in names:
        expect(part(page, name)).to_be_in_viewport(ratio=0.99)


def test_the_ballot_comes_into_view_and_unsealed_choices_count(devices, site, clock):
    sockets = site.room(8, "insider", options={"suspicions": True})
    deal = InsiderRound(sockets)
    me, insider = deal.commoners[0], deal.insider
    suspect = insider.visitor.name
    deal.everyone("ready")
    for text in ("Is it alive?", "Is it red?", "Is it big?"):
        insider.move("ask", text=text)
    page = phone(devices, me)
    part(page, "typed").fill(deal.word)
    page.keyboard.press("Enter")
    expect_phase([page], "discussion")

    page.get_by_label("Your suspect").select_option(label=suspect)
    page.get_by_label("What they asked aloud").fill("Is it blue?")
    me.until(lambda: (me.view["you"]["suspicion"] or {}).get("text"))
    page.reload()
    expect(page.get_by_label("What they asked aloud")).to_have_value("Is it blue?")
    part(page, "go-to-chat").click()
    page.keyboard.type("I think")
    expect(part(page, "banner")).not_to_be_in_viewport()

    clock.advance(minutes=2)
    expect_in_view(page, "clock", "candidates", "seal")
    expect(part(page, "chat-text")).to_have_value("I think")
    page.get_by_role("radio", name=suspect).check()
    me.until(lambda: me.view["you"]["vote"])
    page.reload()
    expect(page.get_by_role("radio", name=suspect)).to_be_checked()
    go_to_the_bottom(page)

    clock.advance(seconds=30)
    expect(part(page, "status")).to_contain_text("they caught the Insider")
    expect_in_view(page, "banner", "unmasked")
    expect(part(page, "suspicion-list")).to_contain_text(f"{suspect}, because of “Is it blue?”")


def test_a_turn_and_an_abandoned_match_come_into_view(devices, site):
    sockets = host, *_ = site.room(guess_seconds=60)
    match = ClassicMatch(sockets)
    page, hosts_page = phone(devices, match.guesser), phone(devices, host)
    go_to_the_bottom(page)
    match.give_clue()
    expect_in_view(page, "clock", "board", "lock")

    go_to_the_bottom(hosts_page)
    part(hosts_page, "abandon").click()
    expect_in_view(hosts_page, "abandoned", "start")


def test_a_new_host_a_new_seat_and_a_stand_in_are_announced(devices, site):
    sockets = asha, ben, cleo, dev = site.room()
    ClassicMatch(sockets)
    bens_page, cleos_page, devs_page = (phone(devices, each) for each in (ben, cleo, dev))
    asha.do("hand_over", member=cleo.number)
    expect(part(cleos_page, "news")).to_have_text("You are now the host.")
    expect(part(devs_page, "news")).to_have_text("Cleo is now the host.")

    cleo.do("assign", member=dev.number, seat="indigo-spymaster")
    expect(part(devs_page, "news")).to_contain_text("You have a new seat: Indigo Spymaster.")
    expect(part(bens_page, "news")).to_contain_text("Dev replaces Cleo as Indigo Spymaster.")
    expect_in_view(bens_page, "news")

    asha.close()
    cleo.until(lambda: not cleo.room["members"][0]["online"])
    cleo.do("add_bot", seat="crimson-spymaster", strength="easy")
    expect(part(devs_page, "news")).to_contain_text("stands in for Asha as Crimson Spymaster.")
