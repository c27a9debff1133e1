from django.urls import path

from rooms.views import (
    claiming,
    entering,
    history,
    league,
    open_tables,
    packs,
    pages,
    shared_lists,
    table_mode,
)

urlpatterns = [
    path("new/", entering.new_room, name="new_room"),
    path("table/", table_mode.new_table, name="new_table"),
    path("open/", open_tables.open_tables_page, name="open_tables"),
    path("open/alert/", open_tables.seat_alert, name="seat_alert"),
    path("join/", entering.find_room, name="find_room"),
    path("order-controls/", pages.order_controls, name="order_controls"),
    path("tv/", entering.new_screen, name="new_screen"),
    path("r/<str:code>/", pages.room_page, name="room"),
    path("r/<str:code>/screen/", pages.screen_page, name="screen"),
    path("r/<str:code>/me/", claiming.claim_page, name="claim"),
    path("r/<str:code>/qr.svg", pages.invitation_qr, name="room_qr"),
    path("r/<str:code>/me/qr.svg", pages.invitation_qr, {"page": "claim"}, name="claim_qr"),
    path("r/<str:code>/key/", table_mode.key_page, name="key"),
    path("r/<str:code>/key/qr.svg", pages.invitation_qr, {"page": "key"}, name="key_qr"),
    path("r/<str:code>/words/", packs.words_page, name="room_words"),
    path("r/<str:code>/history/", history.history_page, name="history"),
    path("r/<str:code>/league/", league.league_page, name="league"),
    path("r/<str:code>/league/<int:number>/", league.league_page, name="season"),
    path("r/<str:code>/league/<int:number>.png", league.league_picture, name="league_picture"),
    path("lists/<slug:slug>/", shared_lists.shared_list_page, name="shared_list"),
    path("m/<slug:slug>/", history.recap_page, name="recap"),
    path("m/<slug:slug>/picture.png", history.recap_picture, name="recap_picture"),
]
