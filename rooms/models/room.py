from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_NAME_LENGTH, Player
from games.phrases import Phrase, phrase
from games.rules.engine import Engine, Spec
from games.rules.registry import GAMES
from games.wording import worded
from rooms.avatars import AVATARS, BOT_AVATAR, CODE_NAMES
from rooms.codes import CODE_LENGTH
from rooms.models.streaming import Streamable

MAX_ROOM_NAME_LENGTH = 40
SLOW_SECONDS = 60 * 60
# The names that the site gives. They are stored in English, and shown in the reader's language.
NAMELESS, SCREEN_NAME = "Former player", "Big screen"
_GIVEN_NAMES = {
    NAMELESS: phrase("Former player"),
    SCREEN_NAME: phrase("Big screen"),
    **{str(name): name for name in CODE_NAMES.values()},
}
NOBODY = 0  # Members are numbered from 1.


class RoomKind(models.TextChoices):
    PRIVATE = "private"  # A group's own, which it keeps.
    DAILY = "daily"  # It holds one attempt's match, and has no page or lobby.
    OPEN = "open"  # A table for strangers.
    EVENT = "event"  # One of an event's tables.
    HALL = "hall"  # It holds an event's people, who play at its tables.
    SPLIT = "split"  # A private room, while it serves as a hall.


HALL_KINDS = (RoomKind.HALL, RoomKind.SPLIT)
# Where people play together.
GROUP_KINDS = (RoomKind.PRIVATE, RoomKind.OPEN, RoomKind.EVENT, *HALL_KINDS)


class Room(Streamable):
    """Where a group plays. Its row is the lock for everything that belongs to it."""

    kind = models.CharField(max_length=10, choices=RoomKind, default=RoomKind.PRIVATE)
    hall = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        related_name="+",
        db_index=False,
        help_text="If it is one of an event's tables.",
    )
    code = models.CharField(_("code"), max_length=CODE_LENGTH, unique=True)
    name = models.CharField(_("name"), max_length=MAX_ROOM_NAME_LENGTH, blank=True)
    host = models.ForeignKey(
        "Member", models.SET_NULL, null=True, related_name="+", verbose_name=_("host")
    )
    is_locked = models.BooleanField(
        _("is locked"), default=False, help_text=_("It admits nobody new.")
    )
    screen_invited_at = models.DateTimeField(null=True, help_text="One TV may pass the lock.")
    is_closed = models.BooleanField(
        _("is closed"), default=False, help_text=_("An operator has shut it.")
    )
    has_chat = models.BooleanField(default=True)
    has_filter = models.BooleanField(default=False, help_text="It refuses slurs and obscenity.")
    needs_admission = models.BooleanField(default=False, help_text="Newcomers wait to be let in.")
    seats_by_invitation = models.BooleanField(
        default=False, help_text="Only the host and helpers give out seats."
    )

    game = models.CharField(_("game"), max_length=20)
    pack = models.CharField(max_length=20, default="en", help_text='A language, or "custom".')
    custom_pack = models.ForeignKey("CustomPack", models.PROTECT, null=True, related_name="rooms")
    mixed_with = models.CharField(
        max_length=20, blank=True, default="", help_text="A language to mix the custom pack with."
    )
    shows_meanings = models.BooleanField(default=True, help_text="Of the custom pack, in play.")
    refuses_meanings = models.BooleanField(default=True, help_text="As clues.")
    options = models.JSONField(default=dict)
    clue_seconds = models.PositiveIntegerField(null=True)
    guess_seconds = models.PositiveIntegerField(null=True)
    has_quick_bots = models.BooleanField(default=False)
    series_target = models.PositiveSmallIntegerField(null=True)
    rotates = models.BooleanField(default=True, help_text="Turns go round when a match ends.")
    needs_majority = models.BooleanField(default=False, help_text="Of a team, to lock a card.")

    match = models.ForeignKey(
        "Match", models.SET_NULL, null=True, related_name="+", help_text="The current one."
    )
    memory = models.JSONField(default=dict, help_text="What the engines keep between deals.")
    revision = models.PositiveBigIntegerField(
        default=0, help_text="Counts secret acts too, so it never reaches a browser."
    )
    due_at = models.DateTimeField(null=True, help_text="When a clock runs out or a bot moves.")
    wakes_at = models.DateTimeField(null=True, help_text="When its kind has work of its own to do.")
    created_at = models.DateTimeField(_("created at"), auto_now_add=True)
    used_at = models.DateTimeField(_("used at"))

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")
        indexes = [
            models.Index(fields=["due_at"], name="room_due", condition=Q(due_at__isnull=False)),
            models.Index(fields=["hall"], name="room_hall", condition=Q(hall__isnull=False)),
        ]

    def __str__(self) -> str:
        if self.is_open_table:
            return gettext("%(game)s with strangers") % {"game": worded(self.spec.title)}
        if self.hall_id:
            return worded(self.table.name)
        if self.hides_code:
            return self.name or gettext("Hidden room")
        return self.name or gettext("Room %(code)s") % {"code": self.spaced_code}

    def get_absolute_url(self) -> str:
        if self.hall:
            return reverse("event_table", args=[self.hall.address])
        return reverse(self.page_name, args=[self.address])

    @property
    def page_name(self) -> str:
        """Of the route to its own page."""
        return "event" if self.is_hall else "room"

    @property
    def spaced_code(self) -> str:
        half = CODE_LENGTH // 2
        return f"{self.code[:half]}-{self.code[half:]}"

    @property
    def is_daily_board(self) -> bool:
        return self.kind == RoomKind.DAILY

    @property
    def is_open_table(self) -> bool:
        return self.kind == RoomKind.OPEN

    @property
    def is_hall(self) -> bool:
        return self.kind in HALL_KINDS

    @property
    def is_slow(self) -> bool:
        """Whether it plays across days, so that being away is normal."""
        timers = [each for each in (self.clue_seconds, self.guess_seconds) if each]
        return self.spec.uses_timers and min(timers, default=0) >= SLOW_SECONDS

    @property
    def engine(self) -> type[Engine]:
        return GAMES[self.game]

    @property
    def spec(self) -> Spec:
        return self.engine.spec


class Member(models.Model):
    """A person, bot or TV in a room. The row outlives their stay, so that history stays whole."""

    class Status(models.TextChoices):
        PRESENT = "present", _("Present")
        LEFT = "left", pgettext_lazy("has left the room", "Left")
        KICKED = "kicked", _("Kicked")

    room = models.ForeignKey(
        Room, models.CASCADE, related_name="members", db_index=False, verbose_name=_("room")
    )
    number = models.PositiveIntegerField(help_text="Names them in views and commands.")
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="memberships", verbose_name=_("player")
    )
    bot = models.CharField(
        _("bot"), max_length=20, blank=True, help_text=_("Its strength; empty for a person.")
    )
    is_stand_in = models.BooleanField(default=False, help_text="A bot that gives way to a person.")
    is_screen = models.BooleanField(default=False, help_text="A TV, which can only watch.")
    same_as = models.PositiveIntegerField(
        null=True, help_text="The number that this person has here on another device."
    )
    device = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        related_name="companions",
        db_index=False,
        help_text="The member whose device they share, if they have none.",
    )
    acts_for = models.PositiveIntegerField(
        null=True, help_text="Whose number their device acts for, if not theirs. 0 is nobody's."
    )
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    avatar = models.CharField(max_length=20, blank=True, default="", help_text="If they chose one.")
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.PRESENT)
    is_helper = models.BooleanField(default=False, help_text="They keep order with the host.")
    is_muted = models.BooleanField(default=False, help_text="They can play, but not speak.")
    has_fixed_name = models.BooleanField(default=False, help_text="They can't rename themselves.")

    place = models.CharField(max_length=30, blank=True, help_text="For the next match.")
    seat = models.CharField(max_length=30, blank=True, help_text="In the current match.")
    is_queued = models.BooleanField(
        default=False, help_text="They came to play, but came late or were away at a deal."
    )
    waits_from = models.PositiveIntegerField(
        default=0, help_text="The match from which they have waited to lead a team."
    )
    sat_out = models.PositiveIntegerField(default=0, help_text="Matches that they had no seat in.")
    wish = models.CharField(max_length=4, blank=True, default="", help_text="To be next, or pass.")
    suggestion = models.CharField(max_length=20, blank=True, default="", help_text="A game.")

    is_online = models.BooleanField(_("is online"), default=False)
    seen_at = models.DateTimeField(_("seen at"))
    is_hidden = models.BooleanField(default=False, help_text="Online, but in a background tab.")
    looked_at = models.DateTimeField(null=True, help_text="When they last came, or looked away.")
    recent_commands = models.JSONField(default=list, help_text="Their ids make a resend harmless.")
    claim_requests = models.JSONField(
        default=list, help_text="Other devices that say they are this one."
    )
    vouched = models.JSONField(
        null=True, help_text="Who let a device in as this absent host, and which browsers are told."
    )
    access_version = models.PositiveIntegerField(
        default=0, help_text="Raised to make their sockets check their sessions again."
    )

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="member_number_once"),
            models.UniqueConstraint(fields=["room", "player"], name="member_joins_once"),
        ]
        indexes = [
            models.Index(fields=["seen_at"], name="member_online", condition=Q(is_online=True)),
            # These keep a room's cost from growing with the number who have left it.
            models.Index(fields=["room", "status", "number"], name="member_status"),
            models.Index(
                fields=["device", "-seen_at"],
                name="member_device",
                condition=Q(device__isnull=False),
            ),
            models.Index(fields=["room", "status", "bot", "-seen_at"], name="member_latest"),
        ]

    def __str__(self) -> str:
        return worded(self.given_name or self.name)

    @property
    def given_name(self) -> Phrase | None:
        return _GIVEN_NAMES.get(self.name)

    @property
    def is_present(self) -> bool:
        return self.status == self.Status.PRESENT

    @property
    def is_person(self) -> bool:
        return not (self.bot or self.is_screen)

    @property
    def person(self) -> int:
        """One number for all the members that someone has been here."""
        return self.same_as or self.number

    @property
    def keeps_name(self) -> bool:
        """Someone who can't rename themselves can't do it by leaving and coming back either."""
        return self.is_muted or self.has_fixed_name

    @property
    def face(self) -> str:
        """Until they choose, a room's first twelve members all look different."""
        if self.bot:
            return BOT_AVATAR
        return self.avatar or list(AVATARS)[(self.number - 1) % len(AVATARS)]

    @property
    def is_away(self) -> bool:
        return self.is_person and not self.is_online

    @property
    def is_looking(self) -> bool:
        return self.is_online and not self.is_hidden
