from django.contrib.auth.models import AbstractUser
from django.db import models

MAX_NAME_LENGTH = 20


class User(AbstractUser):
    wants_reminders = models.BooleanField(default=False, help_text="An e-mail when a turn waits.")

    def __str__(self) -> str:
        return self.email or self.username


class Player(models.Model):
    """Someone who plays. A guest is a Player without a User."""

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True, related_name="player")
    nickname = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    # A digest of the form that made this guest, so that sending it twice makes one.
    first_form = models.CharField(max_length=64, unique=True, editable=False)
    is_banned = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    # Not stored: the guest that this session was before it signed in.
    former_guest_id: int | None = None

    def __str__(self) -> str:
        return self.nickname or f"Player {self.pk}"


class DeviceLink(models.Model):
    """Only a digest is kept, so that a copy of the database holds no working link."""

    guest = models.OneToOneField(Player, models.CASCADE, related_name="device_link")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link for {self.guest}"
