from django.db import models
from django.utils.translation import gettext_lazy as _


class DailyTotal(models.Model):
    """One number about one day, which names nobody. config.totals.counts lists the names."""

    day = models.DateField(_("day"))
    name = models.CharField(_("name"), max_length=40)
    total = models.PositiveIntegerField(_("total"))

    class Meta:
        verbose_name = _("daily total")
        verbose_name_plural = _("daily totals")
        default_permissions = ["view"]
        constraints = [models.UniqueConstraint(fields=["day", "name"], name="total_once_a_day")]

    def __str__(self) -> str:
        return f"{self.name} on {self.day}"
