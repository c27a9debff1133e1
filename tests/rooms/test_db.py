"""Rows that a locked room reads and writes are the rows that the ORM would have."""

import pytest
from django.utils import timezone

from rooms import db as fast
from rooms.models import CustomPack, Match, Member, Participant, Room
from tests.support.classic import ClassicMatch


def fields(row):
    return {each.name: getattr(row, each.attname) for each in row._meta.concrete_fields}


def test_what_is_read_is_what_the_orm_reads(site):
    ClassicMatch(site.room()).win("indigo")
    member = Member.objects.first()
    room, sender = fast.room_lock(member.room_id, member.pk)
    read = [
        room,
        room.match,
        sender,
        *fast.members_present(room),
        *fast.participants_of(room.match),
    ]
    expected = [
        *(Room.objects.get(), Match.objects.get(), member),
        *Member.objects.order_by("number"),
        *Participant.objects.all(),
    ]
    assert list(map(fields, read)) == list(map(fields, expected))


def test_a_room_that_is_gone_cannot_be_locked(db):
    with pytest.raises(Room.DoesNotExist):
        fast.room_lock(-1, -1)


def test_an_insert_lets_a_field_fill_itself_in(db, clock):
    writes = fast.Writes()
    with writes.batched():
        writes.insert(CustomPack(name="Birds", words=["wren"]))
    assert CustomPack.objects.get().created_at == timezone.now()


def test_any_query_sees_the_writes_that_are_waiting(db):
    pack, writes = CustomPack.objects.create(name="Birds", words=["wren"]), fast.Writes()
    with writes.batched():
        pack.name = "Fish"
        writes.update(pack, "name")
        assert CustomPack.objects.get().name == "Fish"
