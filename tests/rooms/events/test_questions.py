"""N4 for Insider's questions, which are typed at a table and dealt with from the hall."""

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("command", ["delete_message", "remove"])
def test_the_host_deletes_a_question_that_was_reported_at_a_table(make_event, command):
    event = make_event("insider", people=5).start()
    [table] = event.tables
    for phone in table.phones:
        phone.move("ready")
    rude, other, *_ = (each for each in table.phones if each.seat in table.game.state.hunters)
    rude.move("ask", text="Is the teacher boring?")
    [line] = table.game.lines()
    other.do("report", to=other.at_table, member=rude.number, at=line.at)
    event.wait()

    fields = {"messages": True} if command == "remove" else {"at": line.at}
    event.host.do(command, member=rude.number, **fields)

    assert [entry["text"] for entry in other.view()["match"]["view"]["log"]] == [""]
    assert event.host.view()["you"]["order"]["reports"] == []
