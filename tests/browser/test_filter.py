"""The word filter, as a player meets it."""

from playwright.sync_api import expect

from tests.browser.classic import give_clue
from tests.browser.devices import LAPTOP, part, press
from tests.support.classic import ClassicMatch

REASON = "it looks rude"


def test_a_refused_name_clue_or_message_says_why_and_can_be_put_right(devices, site):
    match = ClassicMatch(site.room(filter=True))

    newcomer = devices.open(f"/r/{match.guesser.code}/")
    newcomer.get_by_label("Your nickname").fill("Sh1thead")
    press(newcomer, "Join")
    expect(newcomer.get_by_text(REASON)).to_be_visible()
    devices.inspect(newcomer, "name")

    spymaster = devices.beside(match.spymaster)
    give_clue(spymaster, "1", "bullshit")
    expect(part(spymaster, "refusal")).to_contain_text(REASON)
    devices.inspect(spymaster, "clue")
    give_clue(spymaster, "1", "Scunthorpe")
    expect(part(spymaster, "clue")).to_contain_text("SCUNTHORPE")

    guesser = devices.beside(match.guesser, viewport=LAPTOP)
    guesser.get_by_role("tab", name="Chat").click()
    message = guesser.get_by_role("textbox", name="Message")
    message.fill("what a s h i t clue")
    message.press("Enter")
    expect(part(guesser, "refusal")).to_contain_text(REASON)
    expect(message).to_have_value("what a s h i t clue")
