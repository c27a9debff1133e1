from rooms.models.alias import Alias
from rooms.models.chat import Message
from rooms.models.claim import Claim
from rooms.models.match import Match, Move, Participant, Series
from rooms.models.pack import CustomPack
from rooms.models.reminder import Reminder
from rooms.models.report import Report
from rooms.models.room import Member, Room
from rooms.models.season import Season
from rooms.models.told import Told

__all__ = [
    "Alias",
    "Claim",
    "CustomPack",
    "Match",
    "Member",
    "Message",
    "Move",
    "Participant",
    "Reminder",
    "Report",
    "Room",
    "Season",
    "Series",
    "Told",
]
