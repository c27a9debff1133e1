from django.urls import include, path

from accounts.views import deleting, moving, reminders

urlpatterns = [
    path("move/", moving.offer_link, name="offer_device_link"),
    path("move/<slug:token>/", moving.use_link, name="use_device_link"),
    path("reminders/", reminders.choose_reminders, name="choose_reminders"),
    path("unsubscribe/<str:token>/", reminders.unsubscribe, name="unsubscribe"),
    path("delete/", deleting.delete_me, name="delete_me"),
    path("", include("allauth.urls")),
]
