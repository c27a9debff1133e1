"""What open tables store: through a merge, a download, a deletion and the clean-up."""

import pytest

from accounts.models import Player
from accounts.services import guest_merge, player_delete
from rooms.models import Block, Room, SeatAlert, Strike
from rooms.models import Stranger as Stay
from rooms.moderation.bans import player_ban
from rooms.open_tables.joining import table_join
from rooms.open_tables.pools import Pool
from rooms.tasks import clean_up, tally_leagues
from tests.support.strangers import Stranger, let_pass, lose_the_match, playing

pytestmark = pytest.mark.slow


def with_a_record(clock):
    first, second = playing(clock, 2, "duet")
    first.do("block", member=second.number)
    second.do("block", member=first.number)
    first.submit("/open/alert/")
    first.do("leave")
    return first, second


def test_signing_in_sheds_no_block_and_no_strike(clock):
    guest, other = with_a_record(clock)
    account = Stranger().create_room()
    player = account.member.player
    guest_merge(guest.member.player_id, player)
    assert (player.blocks.count(), player.blocks_against.count()) == (1, 1)
    assert player.strikes.count() == 1
    assert SeatAlert.objects.get().player == player
    assert account.ask_for("duet").code != other.code


def test_a_block_that_comes_with_signing_in_keeps_the_two_out_of_a_private_room(clock):
    guest, other = playing(clock, 2, "duet")
    account = Player.objects.create()
    account.blocks.create(blocked=other.member.player, made_at=clock.now())
    lose_the_match([guest, other])
    guest.do("play_together")
    guest_merge(guest.member.player_id, account)
    other.do("play_together")
    assert Room.objects.count() == 1


def test_two_devices_at_one_table_become_one_player_when_the_match_ends(clock):
    guest, account = playing(clock, 2, "duet")
    members = guest.member, account.member
    guest_merge(guest.member.player_id, account.member.player)
    lose_the_match([guest, account])
    let_pass(clock, seconds=30)
    assert Stay.objects.filter(member__in=members, table__isnull=False).count() == 1
    assert Room.objects.get().match.number == 2


def signed_in_after_leaving(clock):
    """They left on one device, and sat down again as a guest, whose merge waits for the match."""
    account, _ = playing(clock, 2)
    account.do("leave")
    guest = Stranger().ask_for()
    guest_id, player = guest.member.player_id, account.member.player
    guest_merge(guest_id, player)
    player.former_guest_id = guest_id
    return guest, player


def test_asking_again_while_a_merge_waits_gives_no_second_seat(clock):
    guest, player = signed_in_after_leaving(clock)
    assert table_join(player, Pool("classic", "en"), "network") == guest.room
    assert guest.room.open_table.strangers.count() == 2


def test_blocks_hold_while_a_merge_waits(clock):
    guest, player = signed_in_after_leaving(clock)
    blocker = Stranger().create_room()
    blocker.member.player.blocks.create(blocked=player, made_at=clock.now())
    assert blocker.ask_for().code != guest.code


def test_the_download_has_their_own_record_and_nobody_elses(clock):
    first, _ = with_a_record(clock)
    record = first.http.get("/accounts/export/").json()["open_tables"]
    assert (len(record["blocks_made"]), len(record["matches_left"])) == (1, 1)
    assert record["alert_request"]["language"] == "en"


def test_an_address_is_forgotten_as_its_player_goes(clock):
    first, second = with_a_record(clock)
    assert [bool(each.network) for each in Stay.objects.order_by("pk")] == [False, True]
    for each in second, first:
        player_delete(Player.objects.get(pk=each.member.player_id))
    assert not any(model.objects.exists() for model in (Block, Strike, SeatAlert))
    assert not Stay.objects.exclude(network="").exists()


def test_a_ban_gives_the_seat_to_a_bot(clock):
    first, second = playing(clock, 2, "duet")
    player_ban(second.member.player)
    assert first.room.members.get(seat="indigo").bot


def test_an_open_table_has_no_league(clock):
    people = playing(clock, 2, "duet")
    lose_the_match(people)
    tally_leagues()
    assert not Room.objects.get().seasons.exists()
    assert people[0].http.get("/accounts/export/").json()["leagues"] == []


def test_finished_tables_are_cleared_away_once_their_reports_are_read(clock):
    first, second = with_a_record(clock)
    second.do("report", member=first.number)
    second.do("leave")
    Stranger().ask_for().do("leave")
    waiting = Stranger().ask_for("duet", pace="slow", stay=False)
    waiting.give_clue()
    let_pass(clock, days=10)
    clean_up()

    assert {each.code for each in Room.objects.all()} == {first.code, waiting.code}
    assert (Strike.objects.count(), SeatAlert.objects.count()) == (0, 0)
    assert Block.objects.count() == 2
