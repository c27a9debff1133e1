from datetime import timedelta

from django.db import migrations
from django.db.migrations.state import StateApps


def move_mail_in(apps: StateApps, schema_editor: object) -> None:
    for letter in apps.get_model("accounts", "Letter").objects.order_by("pk"):
        apps.get_model("accounts", "OutgoingMessage").objects.create(
            channel="mail",
            recipient=", ".join(letter.fields["to"]),
            payload=letter.fields,
            created_at=letter.written_at,
            due_at=letter.due_at,
            expires_at=letter.written_at + timedelta(days=2),
            tries=letter.tries,
        )


def move_mail_out(apps: StateApps, schema_editor: object) -> None:
    mail = apps.get_model("accounts", "OutgoingMessage").objects.filter(channel="mail")
    for each in mail.exclude(due_at=None):
        apps.get_model("accounts", "Letter").objects.create(
            fields=each.payload, written_at=each.created_at, due_at=each.due_at, tries=each.tries
        )
    mail.delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_outbox")]

    operations = [
        migrations.RunPython(move_mail_in, move_mail_out),
        migrations.DeleteModel("Letter"),
    ]
