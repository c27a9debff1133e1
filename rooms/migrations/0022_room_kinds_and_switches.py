from django.apps.registry import Apps
from django.db import migrations, models


def mark_daily_boards(apps: Apps, schema_editor: object) -> None:
    apps.get_model("rooms", "Room").objects.filter(is_daily_board=True).update(kind="daily")


def flag_daily_boards(apps: Apps, schema_editor: object) -> None:
    apps.get_model("rooms", "Room").objects.filter(kind="daily").update(is_daily_board=True)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0021_pauses")]

    operations = [
        migrations.AddField(
            "room",
            "kind",
            models.CharField(
                choices=[("private", "Private"), ("daily", "Daily"), ("open", "Open"), ("event", "Event")],
                default="private",
                max_length=10,
            ),
        ),
        migrations.AddField("room", "has_chat", models.BooleanField(default=True)),
        migrations.AddField(
            "room",
            "has_filter",
            models.BooleanField(default=False, help_text="It refuses slurs and obscenity."),
        ),
        migrations.AddField(
            "room",
            "needs_majority",
            models.BooleanField(default=False, help_text="Of a team, to lock a card."),
        ),
        migrations.RunPython(mark_daily_boards, flag_daily_boards),
    ]
