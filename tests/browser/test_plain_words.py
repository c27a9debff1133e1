"""What the page says of a turn is true of that turn."""

from playwright.sync_api import expect

from tests.browser.devices import part
from tests.support.classic import ClassicMatch
from tests.support.express import ExpressMatch


def test_the_lesson_on_a_clue_for_0_promises_no_extra_guess(devices, site):
    match = ClassicMatch(site.room())
    match.give_clue(0)
    expect(part(devices.beside(match.guesser), "lesson")).to_contain_text("The number 0 means")


def test_a_team_that_broadcast_and_made_no_guess_is_not_said_to_have_passed(devices, site):
    match = ExpressMatch(site.room(2, "express"))
    clue = match.real(match.first)[0]
    match.play(match.first, clue)
    match.operator(match.first).move("end_turn")
    detail = part(devices.beside(match.operator(match.second)), "detail")
    expect(detail).to_have_text(f"{match.first.title()} made no guess for {clue.clue.upper()}")
