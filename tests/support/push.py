"""Alerts in a test: a push service for the site, and the tasks that send to it."""

import pytest

from accounts.tasks import deliver_alerts
from daily.tasks import announce
from rooms.services.play import NEWS_DELAY
from rooms.tasks import tell_news
from tests.support.push_service import PushService


@pytest.fixture
def push(settings):
    with PushService() as service:
        settings.PUSH_SERVICES = [service.origin]
        yield service


def let_news_out(clock, **later):
    """Move the clock on, and run the tasks that the schedule would."""
    clock.advance(**later or {"seconds": NEWS_DELAY.seconds})
    for task in (tell_news, announce, deliver_alerts):
        task()
