from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower

MAX_NAME_LENGTH = 20


class User(AbstractUser):
    # Asked for and not yet confirmed, so it opens nothing and reserves nothing.
    pending_email = models.EmailField(blank=True, default="", editable=False)
    wants_reminders = models.BooleanField(default=False, help_text="An e-mail when a turn waits.")
    language = models.CharField(
        max_length=20, blank=True, default="", editable=False, help_text="Of their last visit."
    )

    class Meta(AbstractUser.Meta):  # type: ignore[name-defined]
        constraints = [
            models.UniqueConstraint(
                Lower("email"),
                condition=~models.Q(email=""),
                name="one_user_an_address",
                violation_error_message="Another account has that e-mail address.",
            )
        ]

    def __str__(self) -> str:
        return self.email or self.username


class Player(models.Model):
    """Someone who plays. A guest is a Player without a User."""

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True, related_name="player")
    nickname = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    avatar = models.CharField(max_length=20, blank=True, default="")
    # Names the browser that made this guest, until the session's cookie has come back from it.
    first_form = models.CharField(max_length=64, unique=True, editable=False)
    is_banned = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    app_keys_spent = models.PositiveIntegerField(default=0, editable=False)
    last_visit_on = models.DateField(null=True, editable=False)
    # A keyed digest of their address, for a week after that visit. See rooms.selectors.bans.
    network = models.CharField(max_length=32, blank=True, default="", db_default="", editable=False)

    # Not stored: the guest that this session was before it signed in.
    former_guest_id: int | None = None

    class Meta:
        indexes = [
            models.Index(
                fields=["last_visit_on"],
                name="player_with_network",
                condition=~models.Q(network=""),
            )
        ]

    def __str__(self) -> str:
        return self.nickname or f"Player {self.pk}"


class DeviceLink(models.Model):
    """Only a digest is kept, so that a copy of the database holds no working link."""

    guest = models.OneToOneField(Player, models.CASCADE, related_name="device_link")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link for {self.guest}"


class PendingMerge(models.Model):
    """Two players that a migration found to be one. It can't merge them: that takes every app."""

    guest_id = models.BigIntegerField(primary_key=True)
    player_id = models.BigIntegerField()

    def __str__(self) -> str:
        return f"Player {self.guest_id} into {self.player_id}"


class IdempotencyRecord(models.Model):
    """A form that was sent lately. See accounts.idempotency."""

    key = models.CharField(max_length=64, primary_key=True)
    response = models.BinaryField()  # Encrypted. Empty while the form is being carried out.
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Form {self.key[:8]}"


class PushKey(models.Model):
    """The site's one VAPID key. Subscriptions are bound to it, so it is backed up with them."""

    pem = models.TextField()

    def __str__(self) -> str:
        return "The push key"


class Subscription(models.Model):
    """A browser that takes alerts. Its hours are in its own time zone."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    language = models.CharField(max_length=20)
    time_zone = models.CharField(max_length=64)
    quiet_from = models.PositiveSmallIntegerField(default=22)
    quiet_until = models.PositiveSmallIntegerField(default=8, help_text="Equal hours mean none.")
    daily_hour = models.PositiveSmallIntegerField(null=True)
    daily_due_at = models.DateTimeField(null=True, db_index=True)
    # Its push service has dropped it. The row keeps its hours for the browser's next address.
    is_expired = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Subscription {self.pk}"


class OutgoingMessage(models.Model):
    """An e-mail or an alert that has not yet been accepted. See accounts.outbox."""

    class Channel(models.TextChoices):
        MAIL = "mail"
        PUSH = "push"

    channel = models.CharField(max_length=4, choices=Channel)
    payload = models.JSONField()
    created_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True, db_index=True)  # None once it has been given up.
    expires_at = models.DateTimeField()
    tries = models.PositiveIntegerField(default=0)
    last_error = models.TextField(blank=True, default="")

    # Mail only.
    recipient = models.TextField(blank=True, default="")

    # Alerts only.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, null=True, related_name="alerts", db_index=False
    )
    topic = models.CharField(max_length=40)  # A later alert on it replaces this one.
    about = models.JSONField(default=dict)  # Lets its sender tell whether it is still news.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subscription", "topic"], name="alert_once_a_topic")
        ]

    def __str__(self) -> str:
        return f"{self.get_channel_display()} message {self.pk}"
