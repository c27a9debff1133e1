from rooms.models.alias import Alias
from rooms.models.banned_network import BannedNetwork
from rooms.models.chat import Message
from rooms.models.claim import Claim
from rooms.models.event import Event, Table
from rooms.models.join_request import JoinRequest
from rooms.models.last_notification import LastNotification
from rooms.models.match import Match, Move, Participant, Series, Sighting
from rooms.models.open_table import Block, OpenTable, PairingLock, SeatAlert, Stranger, Strike
from rooms.models.pack import CustomPack
from rooms.models.reminder import Reminder
from rooms.models.report import Report, ReportLine
from rooms.models.room import GROUP_KINDS, HALL_KINDS, Member, Room, RoomKind
from rooms.models.season import Season
from rooms.models.streaming import MembersAddress

__all__ = [
    "GROUP_KINDS",
    "HALL_KINDS",
    "Alias",
    "BannedNetwork",
    "Block",
    "Claim",
    "CustomPack",
    "Event",
    "JoinRequest",
    "LastNotification",
    "Match",
    "Member",
    "MembersAddress",
    "Message",
    "Move",
    "OpenTable",
    "PairingLock",
    "Participant",
    "Reminder",
    "Report",
    "ReportLine",
    "Room",
    "RoomKind",
    "Season",
    "SeatAlert",
    "Series",
    "Sighting",
    "Stranger",
    "Strike",
    "Table",
]
