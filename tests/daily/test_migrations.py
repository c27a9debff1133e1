"""What release 1.1.0 stored about the Daily Board, and dealt."""

from datetime import timedelta
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.crypto import salted_hmac

from accounts.models import Player
from daily.days import todays_number
from daily.models import Attempt
from daily.seed import Seed
from daily.selectors import site_seed
from daily.services.attempts import attempt_start
from daily.services.boards import board_ensure

pytestmark = pytest.mark.django_db(transaction=True)


def downgrade_and_upgrade():
    MigrationExecutor(connection).migrate([("daily", "0002_solved_clues")])
    call_command("migrate", verbosity=0)


@pytest.mark.slow
def test_an_upgraded_site_deals_as_it_did_whatever_becomes_of_its_key(settings):
    settings.SECRET_KEY = "the key of a released site"
    rota_key = salted_hmac("daily rota", "", algorithm="sha256").digest()
    chance = Random(salted_hmac("daily board", "35", algorithm="sha256").digest()).random()
    before_migrating = Seed.from_secret(settings.SECRET_KEY)

    downgrade_and_upgrade()
    settings.SECRET_KEY = "the key that came after"

    assert site_seed() == before_migrating
    assert (site_seed().rota_key, site_seed().random_for(35).random()) == (rota_key, chance)


@pytest.mark.slow
def test_finished_attempts_are_given_the_time_of_their_first_move(clock):
    started_at = clock.now()
    played, pruned, untouched = (
        attempt_start(Player.objects.create(first_form=name), board_ensure(todays_number()))
        for name in "abc"
    )
    for minutes in (1, 2):
        played.match.moves.create(action={}, made_at=started_at + timedelta(minutes=minutes))
    Attempt.objects.filter(pk=pruned.pk).update(match=None, result="won", score=195)

    downgrade_and_upgrade()

    assert [
        Attempt.objects.get(pk=each.pk).first_move_at for each in (played, pruned, untouched)
    ] == [
        started_at + timedelta(minutes=1),
        started_at,
        None,
    ]
