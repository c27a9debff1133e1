import django.db.models.deletion
import rooms.models.match
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounts', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Member',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField(help_text='Names them in views and commands.')),
                ('bot', models.CharField(blank=True, help_text='Its strength; empty for a person.', max_length=20)),
                ('name', models.CharField(max_length=20)),
                ('status', models.CharField(choices=[('present', 'Present'), ('left', 'Left'), ('kicked', 'Kicked')], default='present', max_length=10)),
                ('place', models.CharField(blank=True, help_text='For the next match.', max_length=30)),
                ('seat', models.CharField(blank=True, help_text='In the match on the table.', max_length=30)),
                ('is_online', models.BooleanField(default=False)),
                ('seen_at', models.DateTimeField()),
                ('recent_commands', models.JSONField(default=list, help_text='Their ids make a resend harmless.')),
                ('access_version', models.PositiveIntegerField(default=0, help_text='Raised to make their sockets check their sessions again.')),
                ('player', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='memberships', to='accounts.player')),
            ],
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('slug', models.CharField(default=rooms.models.match.new_slug, help_text='Shares a recap but not the room.', max_length=16, unique=True)),
                ('game', models.CharField(max_length=20)),
                ('state', models.JSONField()),
                ('waiting_for', models.JSONField(default=list, help_text='The seats whose turn it is.')),
                ('waiting_since', models.DateTimeField()),
                ('bot_seats', models.JSONField(default=list)),
                ('bots_due_at', models.DateTimeField(null=True)),
                ('bots_excuse', models.TextField(blank=True, default='', help_text="Why a bot can't move yet.")),
                ('is_deserted', models.BooleanField(default=False, help_text='No person holds a seat.')),
                ('started_at', models.DateTimeField()),
                ('ended_at', models.DateTimeField(null=True)),
                ('is_abandoned', models.BooleanField(default=False)),
                ('winner', models.CharField(blank=True, help_text='A colour, if one won.', max_length=10)),
                ('summary', models.TextField(blank=True)),
            ],
            options={
                'verbose_name_plural': 'matches',
            },
        ),
        migrations.CreateModel(
            name='Reminder',
            fields=[
                ('member', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='reminder', serialize=False, to='rooms.member')),
                ('waiting_since', models.DateTimeField()),
                ('step', models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name='CustomPack',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=40)),
                ('words', models.JSONField()),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='packs', to='accounts.player')),
            ],
        ),
        migrations.CreateModel(
            name='Move',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('player', models.PositiveIntegerField(help_text="The member's number.", null=True)),
                ('action', models.JSONField()),
                ('made_at', models.DateTimeField()),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='moves', to='rooms.match')),
            ],
        ),
        migrations.CreateModel(
            name='Room',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(max_length=10, unique=True)),
                ('name', models.CharField(blank=True, max_length=40)),
                ('is_locked', models.BooleanField(default=False, help_text='It admits nobody new.')),
                ('is_closed', models.BooleanField(default=False, help_text='An operator has shut it.')),
                ('is_private', models.BooleanField(default=False, help_text='It holds one match for another app, and has no page or lobby.')),
                ('game', models.CharField(max_length=20)),
                ('pack', models.CharField(default='en', help_text='A language, or "custom".', max_length=20)),
                ('mixed_with', models.CharField(blank=True, default='', help_text='A language to mix the custom pack with.', max_length=20)),
                ('options', models.JSONField(default=dict)),
                ('clue_seconds', models.PositiveIntegerField(null=True)),
                ('guess_seconds', models.PositiveIntegerField(null=True)),
                ('series_target', models.PositiveSmallIntegerField(null=True)),
                ('memory', models.JSONField(default=dict, help_text='What the engines keep between deals.')),
                ('revision', models.PositiveBigIntegerField(default=0, help_text='Counts secret acts too, so it never reaches a browser.')),
                ('due_at', models.DateTimeField(help_text='When a clock runs out or a bot moves.', null=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('used_at', models.DateTimeField()),
                ('custom_pack', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='rooms', to='rooms.custompack')),
                ('host', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='rooms.member')),
                ('match', models.ForeignKey(help_text='The one on the table.', null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='rooms.match')),
            ],
        ),
        migrations.CreateModel(
            name='Report',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=20)),
                ('message', models.TextField(blank=True, help_text='Empty when it is the name that is reported.')),
                ('filed_at', models.DateTimeField()),
                ('is_settled', models.BooleanField(default=False, verbose_name='settled')),
                ('member', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reports', to='rooms.member')),
                ('reporter', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reports_filed', to='rooms.member')),
                ('room', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reports', to='rooms.room')),
            ],
        ),
        migrations.CreateModel(
            name='Message',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('channel', models.CharField(default='room', max_length=10)),
                ('text', models.CharField(max_length=500)),
                ('sent_at', models.DateTimeField()),
                ('match', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='messages', to='rooms.match')),
                ('member', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='messages', to='rooms.member')),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='messages', to='rooms.room')),
            ],
        ),
        migrations.AddField(
            model_name='member',
            name='room',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='members', to='rooms.room'),
        ),
        migrations.AddField(
            model_name='match',
            name='room',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='rooms.room'),
        ),
        migrations.CreateModel(
            name='Series',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('target', models.PositiveSmallIntegerField()),
                ('winner', models.CharField(blank=True, max_length=10)),
                ('ended_at', models.DateTimeField(null=True)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='series', to='rooms.room')),
            ],
            options={
                'verbose_name_plural': 'series',
            },
        ),
        migrations.AddField(
            model_name='match',
            name='series',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='matches', to='rooms.series'),
        ),
        migrations.CreateModel(
            name='Alias',
            fields=[
                ('member', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='alias', serialize=False, to='rooms.member')),
                ('is_waiting', models.BooleanField(default=True, help_text='It plays on until the match ends.')),
                ('guest_id', models.BigIntegerField(help_text='Whose session plays it until then.', null=True)),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='aliases', to='accounts.player')),
            ],
            options={
                'verbose_name_plural': 'aliases',
            },
        ),
        migrations.CreateModel(
            name='Participant',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat', models.CharField(max_length=30)),
                ('result', models.CharField(blank=True, choices=[('won', 'Won'), ('lost', 'Lost'), ('drawn', 'Drawn')], help_text='Only for a seat held at the end.', max_length=10)),
                ('match', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='participants', to='rooms.match')),
                ('member', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='participations', to='rooms.member')),
            ],
            options={
                'ordering': ['pk'],
                'constraints': [models.UniqueConstraint(fields=('match', 'member', 'seat'), name='participant_once')],
            },
        ),
        migrations.AddIndex(
            model_name='room',
            index=models.Index(condition=models.Q(('due_at__isnull', False)), fields=['due_at'], name='room_due'),
        ),
        migrations.AddIndex(
            model_name='message',
            index=models.Index(fields=['room', 'channel', '-id'], name='message_latest'),
        ),
        migrations.AddIndex(
            model_name='member',
            index=models.Index(condition=models.Q(('is_online', True)), fields=['seen_at'], name='member_online'),
        ),
        migrations.AddConstraint(
            model_name='member',
            constraint=models.UniqueConstraint(fields=('room', 'number'), name='member_number_once'),
        ),
        migrations.AddConstraint(
            model_name='member',
            constraint=models.UniqueConstraint(fields=('room', 'player'), name='member_joins_once'),
        ),
        migrations.AddConstraint(
            model_name='series',
            constraint=models.UniqueConstraint(fields=('room', 'number'), name='series_number_once'),
        ),
        migrations.AddIndex(
            model_name='match',
            index=models.Index(condition=models.Q(('ended_at', None)), fields=['waiting_since'], name='match_waiting'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.UniqueConstraint(fields=('room', 'number'), name='match_number_once'),
        ),
    ]
