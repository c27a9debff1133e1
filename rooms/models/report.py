from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_NAME_LENGTH
from rooms.models.room import Member, Room


class Report(models.Model):
    """A name or a message, as it stood when a player asked the operator to look at it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="reports", verbose_name=_("room"))
    reporter = models.ForeignKey(
        Member, models.CASCADE, related_name="reports_filed", verbose_name=_("reporter")
    )
    member = models.ForeignKey(Member, models.CASCADE, related_name="reports")
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    message = models.TextField(
        _("message"), blank=True, help_text=_("Empty when it is the name that is reported.")
    )
    filed_at = models.DateTimeField(_("filed at"))
    is_settled = models.BooleanField(_("settled"), default=False)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")

    def __str__(self) -> str:
        if self.message:
            return gettext("A message from %(name)s") % {"name": self.name}
        return gettext("The name %(name)s") % {"name": self.name}
