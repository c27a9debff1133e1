"""The table of alerts becomes the outbox. The next migration moves the mail into it."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_pending_email")]

    operations = [
        migrations.RenameModel("Receipt", "IdempotencyRecord"),
        migrations.RenameField("idempotencyrecord", "answer", "response"),
        migrations.AddField("subscription", "is_expired", models.BooleanField(default=False)),
        migrations.RenameModel("Alert", "OutgoingMessage"),
        migrations.RenameField("outgoingmessage", "message", "payload"),
        migrations.RenameField("outgoingmessage", "written_at", "created_at"),
        migrations.AddField(
            "outgoingmessage",
            "channel",
            models.CharField(
                choices=[("mail", "Mail"), ("push", "Push")], default="push", max_length=4
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            "outgoingmessage", "recipient", models.TextField(blank=True, default="")
        ),
        migrations.AddField(
            "outgoingmessage", "last_error", models.TextField(blank=True, default="")
        ),
        migrations.AlterField(
            "outgoingmessage", "due_at", models.DateTimeField(db_index=True, null=True)
        ),
        migrations.AlterField("outgoingmessage", "topic", models.CharField(max_length=40)),
        migrations.AlterField("outgoingmessage", "about", models.JSONField(default=dict)),
        migrations.AlterField(
            "outgoingmessage",
            "subscription",
            models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="alerts",
                to="accounts.subscription",
            ),
        ),
    ]
