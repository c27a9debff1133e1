from django.db import models

from rooms.codes import SECRET_LENGTH


class Streamable(models.Model):
    """Something that people join by a code, and that may be shown to the whole world."""

    code: str

    hides_code = models.BooleanField(default=False)
    private_address = models.CharField(
        max_length=SECRET_LENGTH, blank=True, default="", help_text="In place of a hidden code."
    )
    watch_key = models.CharField(
        max_length=SECRET_LENGTH, null=True, blank=True, unique=True, help_text="Of its watch link."
    )
    links_version = models.PositiveIntegerField(
        default=0, help_text="Raised with any of these or the code, so that open pages follow."
    )

    class Meta:
        abstract = True

    @property
    def address(self) -> str:
        """What names it in every link that is given to a member."""
        return self.private_address if self.hides_code else self.code


class MembersAddress(models.Model):
    """A room's private address, or a code that it once had. It leads only members to the room."""

    address = models.CharField(max_length=SECRET_LENGTH, unique=True)
    room = models.ForeignKey("Room", models.CASCADE, related_name="members_addresses")
    was_code = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "members' addresses"

    def __str__(self) -> str:
        return self.address
