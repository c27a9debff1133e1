from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_NAME_LENGTH
from rooms.models.chat import MAX_MESSAGE_LENGTH, ROOM_CHANNEL
from rooms.models.match import Match
from rooms.models.room import Member, Room


class Report(models.Model):
    """A name or a message, as it stood when a player asked the host and the operator to look."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="reports", verbose_name=_("room"))
    reporter = models.ForeignKey(
        Member, models.CASCADE, related_name="reports_filed", verbose_name=_("reporter")
    )
    member = models.ForeignKey(Member, models.CASCADE, related_name="reports")
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    message = models.TextField(
        _("message"), blank=True, help_text=_("Empty when it is the name that is reported.")
    )
    # Where and when the message was sent. Version 1.1 did not record it.
    channel = models.CharField(max_length=10, default=ROOM_CHANNEL)
    match = models.ForeignKey(
        Match, models.SET_NULL, null=True, related_name="+", help_text="Of a team's chat."
    )
    sent_at = models.DateTimeField(null=True)
    filed_at = models.DateTimeField(_("filed at"))
    is_settled = models.BooleanField(_("settled"), default=False)
    awaits_host = models.BooleanField(
        default=False, help_text="The host and helpers have yet to deal with it."
    )

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        indexes = [
            models.Index(
                fields=["room"], name="report_awaits_host", condition=models.Q(awaits_host=True)
            )
        ]

    def __str__(self) -> str:
        if self.message:
            return gettext("A message from %(name)s") % {"name": self.name}
        return gettext("The name %(name)s") % {"name": self.name}


class ReportLine(models.Model):
    """A line near a reported message. It is a copy, since a host or a ban may delete the chat."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="lines")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    text = models.CharField(max_length=MAX_MESSAGE_LENGTH)
    sent_at = models.DateTimeField()
    is_after = models.BooleanField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Line {self.pk} of report {self.report_id}"
