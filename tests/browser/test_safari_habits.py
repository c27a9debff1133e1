"""What no engine on Linux shows by itself: an iPhone's rule for sound, and an old iPhone."""

from playwright.sync_api import expect

from tests.browser.devices import part
from tests.support.classic import ClassicMatch

SAFARIS_SOUND = """
localStorage.setItem("cluehouse-sound", "true");
window.phone = { state: "suspended", notes: 0, waiting: [] };
window.AudioContext = class extends AudioContext {
  get state() { return phone.state; }
  resume() {
    const resumed = new Promise((resolve) => phone.waiting.push(resolve));
    if (["touchend", "click", "keydown"].includes(window.event?.type)) {
      phone.state = "running";
      for (const resolve of phone.waiting.splice(0)) resolve();
    }
    return resumed;
  }
};
OscillatorNode.prototype.start = () => { phone.notes += phone.state === "running"; };
OscillatorNode.prototype.stop = () => {};
"""


def test_any_tap_unlocks_the_turn_sound_and_does_again_after_the_phone_slept(devices, site):
    match = ClassicMatch(site.room())
    guesser = match.guesser
    page = devices.beside(guesser, before=lambda page: page.add_init_script(SAFARIS_SOUND))
    part(page, "status").click()
    match.give_clue()
    turn, black_chit, defeat = 2, 4, 3
    page.wait_for_function(f"() => phone.notes === {turn}")

    page.evaluate("() => { phone.state = 'interrupted'; }")
    part(page, "status").click()
    guesser.guess(match.cards("black")[0])
    page.wait_for_function(f"() => phone.notes === {turn + black_chit + defeat}")


def test_only_a_browser_without_the_styles_that_we_need_is_told_that_it_is_too_old(devices):
    def forget_has(route):
        styles = route.fetch().text().replace("selector(:has(", "selector(:unheard-of(")
        route.fulfill(body=styles, content_type="text/css")

    notice = "This browser is too old"
    old = devices.open(before=lambda page: page.route("**/css/site*.css", forget_has))
    expect(old.get_by_text(notice)).to_be_in_viewport()
    devices.inspect(old, "too-old")
    expect(devices.open().get_by_text(notice)).to_be_hidden()
