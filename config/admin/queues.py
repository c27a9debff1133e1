"""What may be waiting for the operator. A line here adds a count to the top of the front page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import Model, QuerySet
from django.urls import reverse

from accounts.mail.delivery import stuck_mail
from accounts.models import OutgoingMessage
from daily.flags.selectors import recent_flags
from daily.models import DailyBoard
from games.phrases import phrase
from rooms.models import Report
from rooms.moderation.reports import waiting_reports


@dataclass(frozen=True, slots=True)
class Queue:
    title: str
    rows: Callable[[], QuerySet[Any]]
    page: type[Model]  # It links to this model's list.

    @property
    def url(self) -> str:
        return reverse(f"admin:{self.page._meta.app_label}_{self.page._meta.model_name}_changelist")


QUEUES = [
    Queue(phrase("Reports waiting"), waiting_reports, Report),
    Queue(phrase("Mail that is stuck"), stuck_mail, OutgoingMessage),
    Queue(phrase("Flags on this week's Daily Boards"), recent_flags, DailyBoard),
]
