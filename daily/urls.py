from datetime import date

from django.urls import path, register_converter

from daily.flags import views as flags
from daily.views import boards, results, rooms


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


register_converter(DayConverter, "day")

app_name = "daily"
urlpatterns = [
    path("daily/", boards.board_page, name="today"),
    path("daily/play/", boards.play, name="play"),
    path("daily/<day:day>/", boards.board_page, name="board"),
    path("daily/<day:day>/practice/", boards.practice_page, name="practice"),
    path("daily/<day:day>/name/", boards.sign, name="sign"),
    path("daily/<day:day>/flags/", flags.flag_clues, name="flag"),
    path("daily/result/<slug:slug>/", results.shared_page, name="shared"),
    path("daily/result/<slug:slug>/picture.png", results.shared_picture, name="picture"),
    path("daily/room/<str:code>/", rooms.room_table, name="room_table"),
    path("rules/daily/", boards.rules, name="rules"),
]
