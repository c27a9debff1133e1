"""An address that an account has only asked for leaves allauth's table, where it opened the account."""

from django.db import migrations, models
from django.db.migrations.state import StateApps
from django.db.models import F


def move_pending_addresses(apps: StateApps, schema_editor: object) -> None:
    users = apps.get_model("accounts", "User").objects
    unconfirmed = apps.get_model("account", "EmailAddress").objects.filter(verified=False)
    for row in list(unconfirmed.exclude(email__iexact=F("user__email")).order_by("pk")):
        owner = users.filter(pk=row.user_id)
        # An unconfirmed account lost its old address on asking, and signs in with this one.
        if owner.filter(email="").exists() and not users.filter(email__iexact=row.email).exists():
            owner.update(email=row.email)
            unconfirmed.filter(pk=row.pk).update(primary=True)
        else:
            owner.update(pending_email=row.email)
            row.delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_language")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="pending_email",
            field=models.EmailField(blank=True, default="", editable=False, max_length=254),
        ),
        migrations.RunPython(move_pending_addresses, migrations.RunPython.noop),
    ]
