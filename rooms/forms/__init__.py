from rooms.forms.entering import FindRoomForm, JoinForm, NewRoomForm
from rooms.forms.refusals import refusals_shown_on

__all__ = ["FindRoomForm", "JoinForm", "NewRoomForm", "refusals_shown_on"]
