"""An event's addresses, and N5's report."""

import csv
import re
from io import BytesIO, StringIO

import openpyxl
import pytest

from rooms.events.report import report_of
from rooms.events.spreadsheets import as_csv, as_xlsx
from rooms.models import CustomPack, Event, Member, Room
from rooms.services.packs import room_use_custom_pack
from tests.support.classic import CLUE


def set_up(site, **fields):
    host = site.visitor("Ms Rao")
    path = host.post("/events/new/", nickname=host.name, **fields).url.path
    return host, re.fullmatch(r"/e/(\w+)/", path)[1]


def join(site, code, name):
    pupil = site.visitor(name)
    assert pupil.post(f"/e/{code}/", nickname=name).url.path == f"/e/{code}/"
    return pupil


def rows_of(content):
    return list(csv.reader(StringIO(content.decode("utf-8-sig"))))


def test_a_nickname_and_a_game_are_enough(site):
    host, code = set_up(site, game="duet")
    join(site, code, "Asha")
    room = host.connect(code).room
    assert (room["event"]["rounds"], room["event"]["minutes"]) == (3, 10)
    assert [room["settings"][each] for each in ("game", "chat", "filter")] == ["duet", False, True]
    assert room["seating"][0]["members"] == [2]
    for typed in (code.lower(), f"https://example.org/e/{code}/"):
        assert site.visitor().get("/join/", code=typed).url.path == f"/e/{code}/"


@pytest.mark.parametrize(
    "fields", [{"game": "table"}, {"rounds": 0}, {"minutes": 61}, {"nickname": "bullshit"}]
)
def test_a_bad_setting_is_named_and_makes_nothing(site, fields):
    page = site.visitor().post("/events/new/", **{"nickname": "Ms Rao", **fields})
    assert "errorlist" in page.text
    assert not Room.objects.exists()


@pytest.mark.slow
def test_a_pupil_can_take_a_name_that_the_site_makes(site):
    _, code = set_up(site)
    pupil = site.visitor()
    offered = re.search(r'name="nickname" value="([^"]+)" formnov', pupil.get(f"/e/{code}/").text)
    pupil.post(f"/e/{code}/", nickname=["", offered[1]])
    assert re.fullmatch(r"\w+ \d{3}", Member.objects.get(number=2).name)


@pytest.mark.slow
def test_a_table_is_reached_only_by_its_own_people_and_never_by_its_code(site):
    host, code = set_up(site, game="duet")
    pupils = [join(site, code, name) for name in ("Asha", "Ben", "Cleo", "Dev")]
    hall = host.connect(code)
    hall.do("start_round", after=0)
    tables = set(Room.objects.filter(hall__code=code).values_list("code", flat=True))
    own = re.search(r'data-socket="/ws/v1/r/(\w+)/"', pupils[0].get(f"/e/{code}/table/").text)[1]
    [other] = tables - {own}

    for page in ("", "screen/", "me/", "key/"):
        assert pupils[0].post(f"/r/{other}/{page}", nickname="Zed").status_code == 404
    assert pupils[0].open_socket(other).close_code() == 4403
    assert f"{own[:5]}-{own[5:]}" not in pupils[0].get("/").text
    at_table = pupils[0].connect(own)
    hall.do("end_round", round=1)
    assert at_table.close_code() == 4403
    assert pupils[0].get(f"/e/{code}/table/").url.path == f"/e/{code}/"


@pytest.mark.slow
def test_a_hidden_code_is_on_no_page_of_the_event(site):
    host, code = set_up(site, game="duet")
    pupils = [join(site, code, name) for name in ("Asha", "Ben")]
    hall = host.connect(code)
    hall.do("hide_code", hidden=True)
    hall.do("new_watch_link")
    hall.do("start_round", after=0)
    pages = [pupils[0].get(f"/e/{code}/{page}") for page in ("", "table/")]
    pages += [host.get(f"/e/{code}/report/"), host.get(f"/r/{code}/screen/")]
    pages += [site.visitor().get(f"/w/{Room.objects.get(code=code).watch_key}/")]
    for page in pages:
        assert page.status_code == 200
        assert code not in (page.text + page.url.path).replace("-", "")
    assert 'data-part="podium"' in pages[-1].text


def test_the_report_is_the_hosts_alone_and_lists_all_who_joined(site):
    host, code = set_up(site)
    helper, leaver = join(site, code, "Asha"), join(site, code, "Ben")
    host.connect(code).do("appoint_helper", member=2, helper=True)
    leaver.connect(code).send("leave")
    for page in ("report/", "report.csv", "report.xlsx"):
        statuses = [e.get(f"/e/{code}/{page}").status_code for e in (host, helper, site.visitor())]
        assert statuses == [200, 403, 403]
    names = [row[0] for row in rows_of(host.get(f"/e/{code}/report.csv").content)[1:4]]
    assert names == ["Ms Rao", "Asha", "Ben"]
    assert helper.post(f"/e/{code}/delete/").status_code == 403


@pytest.mark.slow
def test_running_it_again_keeps_the_settings_and_the_old_event_until_that_is_deleted(site):
    host, code = set_up(site, game="insider", rounds=5, pack="de", name="7B")
    again = host.post(f"/e/{code}/again/").url.path.split("/")[2]
    event = Event.objects.get(hall__code=again)
    assert (event.rounds, event.hall.game, event.hall.pack, event.hall.name) == (
        5,
        "insider",
        "de",
        "7B",
    )
    host.post(f"/e/{code}/delete/")
    assert list(Room.objects.values_list("code", flat=True)) == [again]


def test_the_report_counts_finished_matches_and_puts_the_hardest_words_first(make_event):
    words = [f"word{n}x" for n in range(50)]
    pack = CustomPack.objects.create(words=words, meanings={each: f"={each}y" for each in words})
    event = make_event(people=8, pack="custom", custom_pack=pack).start()
    done, running = event.tables
    running.on_turn("spymaster").move("clue", word="unfinished", number=1)
    giver, guesser = done.on_turn("spymaster"), done.on_turn("guesser")
    (found, missed, *_), [black] = done.cards(done.game.turn.team), done.cards("black")
    giver.move("clue", word=CLUE, number=2, meant=[found, missed])
    guesser.guess(found)
    guesser.guess(black)
    event.host.do("rename_member", member=giver.number, name="=1+1")

    report = report_of(event.row)

    people = {each.member.number: each for each in report.people}
    assert [clue for each in report.people for clue in each.clues] == [CLUE]
    assert (people[guesser.number].found, people[guesser.number].mistaken) == (1, 1)
    assert [each.points for each in report.people] == [3, 3, 0, 0, 0, 0, 0, 0, 0]
    board = done.game.words
    counts = {e.word: (e.meant, e.found, e.missed, e.mistaken) for e in report.words}
    assert list(counts)[:2] == [board[missed], board[black]]
    assert [counts[board[card]] for card in (found, missed, black)] == [
        (1, 1, 0, 0),
        (1, 0, 1, 0),
        (0, 0, 0, 1),
    ]
    assert counts.keys() == set(board)

    cells = [cell for row in rows_of(as_csv(report)) for cell in row]
    assert {"'=1+1", f"'={board[found]}y"} <= set(cells)
    assert not any(cell.startswith("=") for cell in cells)
    workbook = openpyxl.load_workbook(BytesIO(as_xlsx(report)))
    types = {cell.value: cell.data_type for sheet in workbook for row in sheet for cell in row}
    assert (types["=1+1"], types[f"={board[found]}y"], types[3]) == ("s", "s", "n")


def test_a_word_that_only_a_bot_missed_is_not_hard_for_the_class(make_event):
    event = make_event(people=4).start()
    [table] = event.tables
    guesser = table.on_turn("guesser")
    table.on_turn("spymaster").move(
        "clue", word=CLUE, number=1, meant=table.cards(table.game.turn.team)[:1]
    )
    guesser.guess(table.cards("black")[0])
    event.finish()
    assert sum(each.slips for each in report_of(event.row).words) == 2

    Member.objects.filter(number=guesser.number).update(bot="easy", player=None)

    assert sum(each.slips for each in report_of(event.row).words) == 0


def test_the_report_has_the_meanings_as_the_host_last_corrected_them(make_event):
    words, event = [f"word{n}x" for n in range(25)], make_event(people=4)
    for meanings in ({"word0x": "hose", "word1x": "dog"}, {"word0x": "horse", "word2x": "cat"}):
        room_use_custom_pack(event.host.in_hall, CustomPack(words=words, meanings=meanings), "")
        event.start().finish()
    shown = {each.word: each.meaning for each in report_of(event.row).words if each.meaning}
    assert shown == {"word0x": "horse", "word1x": "dog", "word2x": "cat"}
