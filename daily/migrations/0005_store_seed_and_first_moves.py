import hashlib

from django.conf import settings
from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import F, OuterRef, Subquery
from django.utils.crypto import salted_hmac


def store_seed(apps: StateApps, schema_editor: object) -> None:
    """These two keys deal the boards that SECRET_KEY has dealt so far, and do not reveal it."""
    keys = {
        "rota_key": salted_hmac("daily rota", "", algorithm="sha256").digest(),
        "board_key": hashlib.sha256(f"daily board{settings.SECRET_KEY}".encode()).digest(),
    }
    apps.get_model("daily", "BoardSeed").objects.get_or_create(pk=1, defaults=keys)


def note_first_moves(apps: StateApps, schema_editor: object) -> None:
    attempts = apps.get_model("daily", "Attempt").objects
    moves = apps.get_model("rooms", "Move").objects.filter(match=OuterRef("match")).order_by("pk")
    attempts.exclude(match=None).update(first_move_at=Subquery(moves.values("made_at")[:1]))
    # Once a finished game's room has been pruned, its start is the nearest time that is known.
    attempts.filter(first_move_at=None, score__isnull=False).update(first_move_at=F("started_at"))


class Migration(migrations.Migration):
    dependencies = [("daily", "0004_seed_and_displaced_attempts")]

    operations = [
        migrations.RunPython(store_seed, migrations.RunPython.noop),
        migrations.RunPython(note_first_moves, migrations.RunPython.noop),
    ]
