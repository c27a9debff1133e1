"""The browser takes each role in turn. Sockets play whoever else is needed."""

from selenium.webdriver import ActionChains

from daily.dealing import PLAYER
from tests.browser.engines.phone import card, part
from tests.daily.daily_player import MONDAY, game_in, let_the_bot_move, room_code, seed_boards
from tests.support.classic import CLUE, ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.express import ExpressMatch
from tests.support.insider import InsiderRound
from tests.support.site import NAMES

SHARED_TEXT = "return document.querySelector('[data-share] textarea').value"


def give_clue(phone, meant):
    for place in meant:
        phone.tap(card(place))
    phone.fill("Your clue", CLUE)
    phone.inspect("giving-a-clue")
    phone.press("Give clue")
    phone.see(part("clue"), f"{CLUE} {len(meant)}")


def broadcast(phone, clue):
    phone.see(part("status"), "Your turn")
    phone.tap(f"{part('hand')} button", clue.clue)
    phone.tap(part("broadcast"), clue.clue)
    phone.see(part("detail"), "3 guesses left")


def read_recap(phone, text):
    phone.inspect("over")
    phone.open(phone.see(part("recap")).get_property("pathname"))
    phone.see(part("log"), text)
    phone.inspect("recap")


def test_classic_from_the_home_page_to_the_recap(phone, site):
    phone.open("/")
    phone.fill("Your nickname", NAMES[0])
    phone.inspect("home")
    phone.press("Create a room")
    phone.see(part("lobby"))
    host = phone.socket()
    others = [site.visitor(name).enter(host.code) for name in NAMES[1:4]]
    phone.see(part("lobby"), NAMES[3])
    phone.inspect("lobby")
    phone.press("Start")
    match = ClassicMatch([host, *others], deal=False)
    team, agents = match.team, match.cards(match.team)

    phone.become(match.spymaster)
    give_clue(phone, agents[:2])
    phone.become(match.guesser)
    phone.guess(agents[0])
    phone.inspect("guessing")
    phone.press("End turn")
    host.until(lambda: host.view["team"] != team)
    match.give_clue()
    match.guesser.guess(match.cards("bystander")[0])
    match.give_clue()
    for place in agents[1:]:
        phone.guess(place)
    phone.see(part("status"), f"{team} wins")
    read_recap(phone, "Meant for")


def test_duet_to_a_win(phone, site):
    match = DuetMatch(site.room(2, "duet"))
    phone.become(match.crimson)
    agents = match.cards(crimson="green")
    give_clue(phone, agents[:2])
    for place in agents:
        match.indigo.guess(place)
    if "end_turn" in match.indigo.sync().view["actions"]:
        match.indigo.move("end_turn")
    match.indigo.move("clue", word=CLUE, number=6)
    phone.see(part("clue"), f"{CLUE} 6")
    phone.inspect("guessing")
    for place in match.cards(indigo="green"):
        phone.guess(place)
    phone.see(part("status"), "Both win")
    read_recap(phone, "Meant for")


def test_express_to_the_last_card(phone, site):
    match = ExpressMatch(site.room(2, "express"))
    phone.become(match.operator(match.first))
    for turn, clue in enumerate(match.real(match.first)):
        if turn:
            match.pass_turn()
        broadcast(phone, clue)
        phone.inspect(f"turn-{turn}")
        for place in clue.targets:
            phone.guess(place)
    phone.see(part("status"), f"{match.first} wins")
    read_recap(phone, "for all twelve cards")


def test_insider_from_the_briefing_to_the_unmasking(phone, site):
    deal = InsiderRound(site.room(4, "insider"))
    master, insider, (commoner, solver) = deal.master, deal.insider, deal.commoners
    phone.become(insider)
    ActionChains(phone.driver).click_and_hold(phone.see(part("peek-button"))).perform()
    phone.see(part("peek-word"), deal.word)
    phone.inspect("peeking")
    ActionChains(phone.driver).release().perform()
    phone.see(".peek-back")
    assert not phone.driver.find_element("css selector", part("peek-word")).get_property(
        "innerText"
    )
    phone.press("I'm ready")
    for socket in (master, commoner, solver):
        socket.move("ready")
    phone.fill("Your question", "Is it alive?")
    phone.press("Ask")
    master.until(lambda: "alive" in str(master.view))

    phone.become(master)
    phone.see(part("queue-text"), "Is it alive?")
    phone.inspect("answering")
    phone.press("Yes")
    phone.see(part("reply"), "Yes")

    phone.become(solver)
    phone.fill("Your question", deal.word)
    phone.press("Propose the word")
    phone.press("Ready to vote")
    for socket in (master, insider, commoner):
        socket.move("call_vote")
    phone.tap("label", insider.visitor.name)
    phone.inspect("ballot")
    phone.press("Lock my vote")
    phone.see(part("status"), "Your vote is locked")
    for socket, suspect in ((master, insider), (commoner, insider), (insider, solver)):
        socket.move("vote", seat=suspect.seat)
    phone.see(part("status"), "they caught the Insider")
    phone.see(part("unmasked"), insider.visitor.name)
    phone.inspect("over")


def test_the_daily_board_to_a_result_to_share(phone, clock):
    seed_boards("the same boards on every run")
    clock.set(MONDAY.replace(hour=12))
    phone.open("/daily/")
    phone.press("Play")
    phone.see(part("hand"))
    phone.inspect("playing")
    code = room_code(phone.driver.page_source)
    for clue in game_in(code).board.hands[PLAYER]:
        if clue.targets and not let_the_bot_move(code, clock).outcome:
            broadcast(phone, clue)
            for place in clue.targets:
                phone.guess(place)
    phone.see("main", "You beat the bot!")
    phone.see("button", "Copy")
    assert "/daily/result/" in phone.driver.execute_script(SHARED_TEXT)
    phone.inspect("won")
