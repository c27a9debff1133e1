"""A host on a phone deals with trouble while the match goes on."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, part, press
from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def test_a_host_of_thirty_deals_with_a_name_a_message_and_a_troll(devices, site, clock):
    names = ["Ms Rao", *(f"Pupil {n}" for n in range(2, 28)), "Poo Face", "Bully", "Troll"]
    sockets = site.gather([site.visitor(name) for name in names], "classic")
    teacher, pupil, *_, rude, bully, troll = sockets
    match = ClassicMatch(sockets)
    page = devices.beside(teacher)
    expect(part(page, "stage")).to_be_visible()
    controls, chat = part(page, "member-controls"), part(page, "messages")

    pupil.do("report", member=rude.number)
    expect(part(page, "room-reports")).to_be_in_viewport()
    devices.inspect(page, "report")
    part(page, "teams").get_by_role("button", name="Poo Face").click()
    press(page, "Rename")
    pupil.until(lambda: "Player 28" in [each["name"] for each in pupil.room["members"]])
    expect(part(page, "room-reports")).to_be_hidden()

    for socket, text in ((bully, "You are all idiots"), (troll, "Spam"), (troll, "More spam")):
        clock.advance(seconds=1)
        socket.do("chat", text=text)
    tab(page, "Chat")
    part(chat, "more").first.click()
    expect(controls).to_contain_text("You are all idiots")
    devices.inspect(page, "message")
    press(page, "Delete this message")
    part(controls, "mute").click()
    bully.until(lambda: bully.you["muted"])
    assert [each["text"] for each in bully.chat] == ["Spam", "More spam"]
    press(page, "Close")

    part(chat, "more").first.click()
    press(page, "Remove from the room")
    expect(chat).to_be_empty()
    assert site.visitor("Troll again").join(teacher.code).status_code == 202
    latecomer = devices.open(f"/r/{teacher.code}/")
    latecomer.get_by_label("Your nickname").fill("Zed")
    press(latecomer, "Join")
    expect(part(page, "request-count")).to_have_text("2")
    devices.inspect(page, "requests")
    devices.inspect(latecomer, "waiting")
    part(page, "turn-away").first.click()
    expect(part(page, "request-count")).to_have_text("1")
    press(page, "Let in")
    expect(part(latecomer, "stage")).to_be_visible()

    match.give_clue()
    assert teacher.sync().room["matches_played"] == 1
    assert "Troll again" not in [each["name"] for each in teacher.room["members"]]


def test_the_controls_come_and_go_with_being_a_helper(devices, site):
    host, ben, cleo = site.room(3)
    fetched = []
    page = devices.beside(
        ben,
        viewport=SMALL_PHONE,
        before=lambda page: page.on("request", lambda sent: fetched.append(sent.url)),
    )
    expect(part(page, "lobby")).to_be_visible()
    assert not [url for url in fetched if "order-controls" in url]
    hosts_page, cleos_page = devices.beside(host), devices.beside(cleo)
    part(hosts_page, "seats").get_by_role("button", name="Ben").click()
    hosts_page.get_by_label("Make them a helper").click()
    expect(part(page, "news")).to_contain_text("You are now a helper")

    tab(page, "Room")
    page.get_by_text("Keep order").click()
    expect(page.get_by_label("Block rude words")).to_be_disabled()
    page.get_by_label("Allow chat").click()
    page.get_by_label("give out seats").click()
    expect(part(cleos_page, "muted")).to_have_text("Chat is off in this room.")
    expect(part(cleos_page, "seats").get_by_text("The host gives out the seats")).to_be_visible()
    devices.inspect(page, "switches")

    tab(page, "Players")
    part(page, "people").get_by_text("Cleo").click()
    press(page, "Mute, rename or remove")
    page.get_by_label("New name").fill("Asha")
    press(page, "Rename")
    expect(part(page, "member-controls")).to_contain_text("already called Asha")
    part(page, "mute").click()
    expect(part(cleos_page, "muted")).to_contain_text("You are muted")
    press(page, "Close")
    expect(part(page, "muted-badge")).to_be_visible()
    devices.inspect(page, "players")

    host.do("appoint_helper", member=ben.number, helper=False)
    expect(part(page, "more")).to_have_count(0)
    expect(part(page, "seats")).to_contain_text("Cleo")


def test_an_insider_question_is_reported_and_deleted_from_beside_it(devices, site):
    host, *others = site.room(4, "insider")
    InsiderRound([host, *others]).everyone("ready")
    rude, pupil, *_ = (each for each in others if "ask" in each.sync().view["actions"])
    rude.move("ask", text="Is the teacher boring?")
    page, pupils_page = devices.beside(host), devices.beside(pupil)

    part(part(pupils_page, "questions"), "report").click()
    expect(part(page, "room-reports")).to_contain_text("Is the teacher boring?")
    part(part(page, "questions"), "more").click()
    expect(part(page, "quoted-text")).to_contain_text("Is the teacher boring?")
    press(page, "Delete this message")

    expect(part(pupils_page, "question")).to_have_text("(hidden)")
    expect(part(page, "quoted-text")).to_be_hidden()
    expect(part(page, "room-reports")).to_be_hidden()
