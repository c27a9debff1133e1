"""A stream across two Daphnes."""

from tests.stack.rooms import spread_room
from tests.support.classic import ClassicMatch
from tests.support.watching import watch


def test_watchers_and_members_of_another_process_follow_a_stream(stack, site):
    match = ClassicMatch(spread_room(stack, site))
    host, guest, *_ = match.sockets
    host.do("new_watch_link")
    [(key,)] = stack.query("SELECT watch_key FROM rooms_room WHERE code = %s", host.code)
    watcher = watch(site, key, url=stack.daphnes[1].url)
    match.give_clue()
    watcher.until(lambda: watcher.match and watcher.view["phase"] == "guess")

    host.do("new_code")
    host.do("end_watch_link")
    assert watcher.close_code() == 4403
    assert guest.visitor.connect(host.code, url=stack.daphnes[1].url).number == guest.number
    assert host.code in guest.visitor.get("/accounts/export/").text
