from rooms.forms.entering import FindRoomForm, JoinForm, NewRoomForm, TableForm
from rooms.forms.refusals import refusals_shown_on

__all__ = ["FindRoomForm", "JoinForm", "NewRoomForm", "TableForm", "refusals_shown_on"]
