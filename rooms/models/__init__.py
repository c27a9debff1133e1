from rooms.models.chat import Message
from rooms.models.match import Match, Move, Participant, Series
from rooms.models.room import Member, Room

__all__ = ["Match", "Member", "Message", "Move", "Participant", "Room", "Series"]
