"""Where shared devices, TVs and slow games meet the rest of a room."""

from playwright.sync_api import expect

from games.rules.duet.game import TURNS
from tests.browser.devices import card, part, press
from tests.support.classic import ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.sharing import shared_room, take
from tests.support.slow import let_time_pass, paced


def test_hide_and_pass_on_hides_a_vote_with_the_network_down(devices, site):
    device = shared_room(site, 4, "insider")
    device.start()
    for _ in range(4):
        take(device).move("ready")
    take(device).move("name_solver", seat=device.view["actions"]["name_solver"]["seat"][0])
    device.do("move", **device.move_fields("call_vote"), together=True)
    take(device)
    held = []
    line = {"is_down": False}

    def through_the_line(route):
        server = route.connect_to_server()

        def relay(frame):
            if line["is_down"] and "pass_device" in frame:
                held.append(lambda: server.send(frame))
            else:
                server.send(frame)

        route.on_message(relay)

    phone = devices.beside(
        device, before=lambda page: page.route_web_socket("**/ws/**", through_the_line)
    )
    part(phone, "candidate").first.check()
    line["is_down"] = True
    press(phone, "Hide and pass on")
    expect(part(phone, "ballot")).to_be_hidden()
    expect(phone.get_by_role("heading", name="Pass the device to Ben")).to_be_visible()
    expect(part(phone, "look")).to_be_hidden()
    assert device.sync().number == 1
    devices.inspect(phone, "hidden")

    line["is_down"] = False
    held[0]()
    press(phone, "I'm Ben")
    expect(part(phone, "ballot")).to_be_visible()
    expect(phone.locator('[name="candidate"]:checked')).to_have_count(0)


def test_in_sudden_death_the_tick_offers_only_a_players_own_pick(devices, site, clock):
    match = DuetMatch(site.room(2, "duet", clue_seconds=60))
    for _ in range(TURNS):
        clock.advance(seconds=60)
        match.crimson.do("name_room", name="Any command ends an overdue turn")
    page = devices.beside(match.crimson)
    match.indigo.move("pick", card=3)
    expect(part(card(page, 3), "pickers")).to_have_text(match.indigo.visitor.name)
    expect(part(page, "lock")).to_be_disabled()
    card(page, 4).click()
    expect(part(page, "lock")).to_be_enabled()


def test_a_tv_is_let_into_a_locked_room_and_is_not_among_the_players(devices, site):
    host, _ = site.room(2)
    host.do("lock_room", locked=True)
    page = devices.beside(host)
    page.get_by_role("tab", name="Room").click()
    press(page, "Let a big screen into this locked room")
    expect(part(page, "screen-invited")).to_be_visible()
    site.visitor().post("/tv/", code=host.code)
    expect(part(page, "screens")).to_contain_text("Big screen")
    expect(part(page, "people").get_by_role("listitem", include_hidden=True)).to_have_count(2)
    devices.inspect(page, "tv")
    part(page, "remove-screen").click()
    expect(part(page, "screens")).to_be_hidden()


def test_a_player_comes_back_to_a_lost_turn_and_pauses(devices, site, clock):
    match = ClassicMatch(site.room(**paced(72)))
    guesser = match.guesser
    match.give_clue()
    page = devices.beside(guesser)
    expect(part(page, "clock")).to_contain_text(" d ")
    page.goto("/")
    let_time_pass(clock, hours=72)
    page.reload()
    expect(page.get_by_text(f"Waiting for {match.spymaster.visitor.name}")).to_be_visible()
    devices.inspect(page, "home")
    page.goto(f"/r/{guesser.code}/")
    expect(part(page, "missed")).to_contain_text("Time ran out")
    expect(part(page, "lost-turn")).to_contain_text(guesser.visitor.name)
    devices.inspect(page, "lost")

    press(page, "Pause for up to 14 days")
    expect(part(page, "status")).to_contain_text("has paused the match")
    expect(part(page, "resume-match")).to_be_in_viewport()
    expect(part(page, "clock")).to_be_hidden()
    devices.inspect(page, "paused")
    part(page, "resume-match").click()
    expect(part(page, "clock")).to_be_visible()
