"""Rows written on the fast path are the rows that the ORM would have written."""

from django.utils import timezone

from rooms.models import CustomPack, Move
from rooms.rows import Writes
from tests.support.classic import ClassicMatch


def test_an_insert_lets_a_field_fill_itself_in(db, clock):
    writes = Writes()
    with writes.held_back():
        writes.insert(CustomPack(name="Birds", words=["wren"]))
    assert CustomPack.objects.get().created_at == timezone.now()


def test_a_logged_move_names_the_member_of_its_own_room(site):
    site.room()
    match = ClassicMatch(site.room())
    spymaster = match.spymaster
    match.give_clue()
    move = Move.objects.get()
    assert move.member_number == move.member.number == spymaster.number
    assert move.member.room.code == spymaster.code
    assert Move(match=move.match).member is None
