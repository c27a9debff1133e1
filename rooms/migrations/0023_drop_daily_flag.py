from django.db import migrations


class Migration(migrations.Migration):
    # PostgreSQL can't alter a table in the transaction that has updated its rows.
    dependencies = [("rooms", "0022_room_kinds_and_switches")]

    operations = [migrations.RemoveField("room", "is_daily_board")]
