from django.urls import include, path

from accounts.views import addresses, alerts, deleting, device_links, installing, reminders

urlpatterns = [
    path("alerts/", alerts.alerts_page, name="alerts"),
    path("subscription/", alerts.subscribe, name="subscribe"),
    path("app/<str:key>/", installing.app_start, name="app_start"),
    path("move/", device_links.offer_link, name="offer_device_link"),
    path("move/<slug:token>/", device_links.use_link, name="use_device_link"),
    path("reminders/", reminders.choose_reminders, name="choose_reminders"),
    path("unsubscribe/<str:token>/", reminders.unsubscribe, name="unsubscribe"),
    path("delete/", deleting.delete_me, name="delete_me"),
    path("email/", addresses.address_page, name="account_email"),
    path("confirm-email/<str:key>/", addresses.confirm_address, name="account_confirm_email"),
    path("", include("allauth.urls")),
]
