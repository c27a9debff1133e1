from django.db import migrations, models
from django.db.migrations.state import StateApps
from django.utils import timezone


def assume_recent_visits(apps: StateApps, schema_editor: object) -> None:
    """Nobody is then pruned before their session has expired."""
    guests = apps.get_model('accounts', 'Player').objects.filter(user=None)
    guests.update(last_visit_on=timezone.now().date())


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0001_initial'),
        ('auth', '0012_alter_user_first_name_max_length'),
    ]

    operations = [
        migrations.CreateModel(
            name='Letter',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('fields', models.JSONField()),
                ('written_at', models.DateTimeField()),
                ('due_at', models.DateTimeField(db_index=True)),
                ('tries', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='PendingMerge',
            fields=[
                ('guest_id', models.BigIntegerField(primary_key=True, serialize=False)),
                ('player_id', models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name='Receipt',
            fields=[
                ('key', models.CharField(max_length=64, primary_key=True, serialize=False)),
                ('answer', models.BinaryField()),
                ('expires_at', models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name='player',
            name='last_visit_on',
            field=models.DateField(editable=False, null=True),
        ),
        migrations.RunPython(assume_recent_visits, migrations.RunPython.noop),
    ]
