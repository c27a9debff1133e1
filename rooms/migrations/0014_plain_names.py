import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0013_quick_state")]

    operations = [
        migrations.RenameField("room", "is_private", "is_daily_board"),
        migrations.RenameField("member", "knocks", "claim_requests"),
        migrations.RenameField("move", "player", "member_number"),
        migrations.RenameModel("Told", "LastNotification"),
        migrations.AlterModelOptions(
            name='lastnotification',
            options={},
        ),
        migrations.AlterField(
            model_name='lastnotification',
            name='member',
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='+', serialize=False, to='rooms.member'),
        ),
        migrations.AlterField(
            model_name='member',
            name='seat',
            field=models.CharField(blank=True, help_text='In the current match.', max_length=30),
        ),
        migrations.AlterField(
            model_name='move',
            name='member_number',
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name='room',
            name='is_daily_board',
            field=models.BooleanField(default=False, help_text="It holds one attempt's match, and has no page or lobby."),
        ),
        migrations.AlterField(
            model_name='room',
            name='match',
            field=models.ForeignKey(help_text='The current one.', null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='rooms.match'),
        ),
    ]
