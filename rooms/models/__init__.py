from rooms.models.chat import Message
from rooms.models.match import Match, Move, Participant, Series
from rooms.models.pack import CustomPack
from rooms.models.room import Member, Room

__all__ = ["CustomPack", "Match", "Member", "Message", "Move", "Participant", "Room", "Series"]
