import django.db.models.deletion
import rooms.models.match
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounts', '0001_initial'),
        ('rooms', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='DailyBoard',
            fields=[
                ('number', models.IntegerField(primary_key=True, serialize=False)),
                ('dealt', models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name='Attempt',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('is_practice', models.BooleanField(default=False)),
                ('started_at', models.DateTimeField()),
                ('result', models.CharField(choices=[('open', 'Playing'), ('won', 'Won'), ('lost', 'Lost'), ('drawn', 'Drawn'), ('late', 'Out of time')], default='open', max_length=10)),
                ('score', models.SmallIntegerField(null=True)),
                ('bot_score', models.SmallIntegerField(null=True)),
                ('marks', models.CharField(blank=True, help_text='See daily.marks.', max_length=200)),
                ('slug', models.CharField(default=rooms.models.match.new_slug, max_length=16, unique=True)),
                ('shown_name', models.CharField(blank=True, help_text='On the shared page, if they chose one.', max_length=20)),
                ('match', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='attempt', to='rooms.match')),
                ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='attempts', to='accounts.player')),
                ('board', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='attempts', to='daily.dailyboard')),
            ],
            options={
                'indexes': [models.Index(condition=models.Q(('is_practice', False)), fields=['board', 'score'], name='attempt_scores'), models.Index(condition=models.Q(('result', 'open')), fields=['board'], name='attempt_open')],
                'constraints': [models.UniqueConstraint(fields=('player', 'is_practice', 'board'), name='attempt_once')],
            },
        ),
    ]
