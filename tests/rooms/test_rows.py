"""Rows written on the fast path are the rows that the ORM would have written."""

import pytest
from django.contrib.sessions.backends.base import UpdateError
from django.utils import timezone

from accounts.models import Player
from accounts.sessions import SessionStore
from accounts.writes import row_insert, row_update
from rooms.models import CustomPack, Move
from rooms.rows import Writes
from tests.support.classic import ClassicMatch


def test_an_insert_lets_a_field_fill_itself_in(db, clock):
    writes = Writes()
    with writes.held_back():
        writes.insert(CustomPack(name="Birds", words=["wren"]))
    assert CustomPack.objects.get().created_at == timezone.now()


def test_a_logged_move_names_its_member(site):
    site.room()
    match = ClassicMatch(site.room())
    spymaster = match.spymaster
    match.give_clue()
    move = Move.objects.get()
    assert move.member_number == spymaster.number
    assert Move(match=move.match).member is None


def test_an_insert_learns_its_key_unless_its_place_is_taken(db):
    first, second = Player(first_form="same"), Player(first_form="same")
    assert row_insert(first, unless_taken=True)
    assert not row_insert(second, unless_taken=True)
    assert (first, second.pk) == (Player.objects.get(), None)


def test_an_update_says_whether_the_row_is_still_there(db):
    player = Player.objects.create()
    player.nickname = "Asha"
    assert row_update(player, "nickname")
    assert Player.objects.get().nickname == "Asha"
    Player.objects.all().delete()
    assert not row_update(player, "nickname")


def test_a_session_that_was_ended_meanwhile_is_not_written_back(db):
    session = SessionStore()
    session.create()
    SessionStore(session.session_key).flush()
    with pytest.raises(UpdateError):
        session.save()
    assert not session.exists(session.session_key)
