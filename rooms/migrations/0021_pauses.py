from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

TIMEOUTS_BEFORE_PAUSE = 4


def mark_paused_matches(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """So that the home page, which reads no state, knows of them."""
    running = apps.get_model("rooms", "Match").objects.filter(ended_at=None)
    paused = running.filter(state__state__idle_timeouts__gte=TIMEOUTS_BEFORE_PAUSE)
    paused.update(interruption="timeouts")


class Migration(migrations.Migration):
    dependencies = [("rooms", "0020_fill_in_credit")]

    operations = [
        migrations.RenameField("match", "deserted_at", "stopped_at"),
        migrations.AlterField(
            "match",
            "stopped_at",
            models.DateTimeField(help_text="While it is deserted or paused.", null=True),
        ),
        migrations.AddField(
            "match",
            "clock_started_at",
            models.DateTimeField(help_text="From version 1.2.", null=True),
        ),
        migrations.AddField(
            "match",
            "interruption",
            models.CharField(
                blank=True,
                choices=[
                    ("lost_turn", "Lost Turn"),
                    ("timeouts", "Timeouts"),
                    ("pause", "Pause"),
                    ("resumption", "Resumption"),
                ],
                default="",
                help_text="The latest.",
                max_length=10,
            ),
        ),
        migrations.AddField("match", "interrupted_at", models.DateTimeField(null=True)),
        migrations.AddField(
            "match",
            "interrupted_by",
            models.JSONField(default=list, help_text="Who lost the turn, or paused."),
        ),
        migrations.AddField(
            "lastnotification",
            "interrupted_at",
            models.DateTimeField(help_text="As the match had it then.", null=True),
        ),
        migrations.AddField(
            "room",
            "screen_invited_at",
            models.DateTimeField(help_text="One TV may pass the lock.", null=True),
        ),
        migrations.RunPython(mark_paused_matches, migrations.RunPython.noop),
    ]
