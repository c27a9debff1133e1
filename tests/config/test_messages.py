from accounts.models import User
from config.messages import MAX_UNREAD


def test_unread_messages_do_not_pile_up(db, client, static_files):
    client.force_login(User.objects.create(email="asha@example.org"))
    for _ in range(MAX_UNREAD + 5):
        client.post("/accounts/reminders/", {"wants_reminders": "on"})
    client.post("/accounts/reminders/")
    shown = [str(each) for each in client.get("/accounts/profile/").context["messages"]]
    assert (len(shown), shown[-1]) == (MAX_UNREAD, "Turn reminders are off.")
