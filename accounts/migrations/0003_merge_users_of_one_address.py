"""A sign-up that was sent twice could make two users with one address. They become one."""

from datetime import timedelta
from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, get_user_model
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import Count
from django.db.models.functions import Lower

ONE_SIGN_UP = timedelta(minutes=1)


def merge_users(apps: StateApps, schema_editor: object) -> None:
    EmailAddress = apps.get_model("account", "EmailAddress")
    users = apps.get_model("accounts", "User").objects.exclude(email="")
    users = users.annotate(address=Lower("email"))
    shared = users.values("address").annotate(count=Count("pk")).filter(count__gt=1)
    heirs = {}
    for address in list(shared.values_list("address", flat=True)):
        rows = EmailAddress.objects.filter(email__iexact=address)
        confirmed = set(rows.filter(verified=True).values_list("user", flat=True))
        keeper, *others = sorted(
            users.filter(address=address),
            key=lambda user: (
                user.is_superuser,
                user.is_staff,
                user.pk in confirmed,
                user.last_login or user.date_joined,
            ),
            reverse=True,
        )
        for other in others:
            former_player = _hand_over_play(apps, other, keeper)
            # Anyone can type someone else's address, and must not gain their account by it.
            if other.pk in confirmed or abs(other.date_joined - keeper.date_joined) < ONE_SIGN_UP:
                _hand_over_access(apps, other, keeper)
                heirs[str(other.pk), _session_hash(other)] = keeper, former_player
            apps.get_model("admin", "LogEntry").objects.filter(user=other).update(user=keeper)
            keeper.wants_reminders |= other.wants_reminders
            is_confirmed_by_other = other.pk in confirmed
            other.delete()
            if is_confirmed_by_other:
                EmailAddress.objects.filter(user=keeper).update(primary=False)
                EmailAddress.objects.update_or_create(
                    user=keeper, email=address, defaults={"verified": True, "primary": True}
                )
        keeper.save()
    if heirs:
        _keep_signed_in(apps, heirs)


def _hand_over_play(apps: StateApps, other: Any, keeper: Any) -> Any:
    """Returns the id of a player that is left to be merged, as a guest is on signing in."""
    Player = apps.get_model("accounts", "Player")
    theirs = Player.objects.filter(user=other).first()
    own = Player.objects.filter(user=keeper).first()
    Player.objects.filter(user=other).update(user=None if own else keeper)
    if not (theirs and own):
        return None
    apps.get_model("accounts", "PendingMerge").objects.create(guest_id=theirs.pk, player_id=own.pk)
    return theirs.pk


def _hand_over_access(apps: StateApps, other: Any, keeper: Any) -> None:
    apps.get_model("socialaccount", "SocialAccount").objects.filter(user=other).update(user=keeper)
    keeper.groups.add(*other.groups.all())
    keeper.user_permissions.add(*other.user_permissions.all())


def _keep_signed_in(apps: StateApps, heirs: dict[Any, Any]) -> None:
    codec = SessionStore()
    for session in apps.get_model("sessions", "Session").objects.iterator():
        data = codec.decode(session.session_data)
        if heir := heirs.get((data.get(SESSION_KEY), data.get(HASH_SESSION_KEY))):
            keeper, former_player = heir
            data |= {SESSION_KEY: str(keeper.pk), HASH_SESSION_KEY: _session_hash(keeper)}
            if former_player:
                data["former_guest"] = former_player
            session.session_data = codec.encode(data)
            session.save()


def _session_hash(user: Any) -> str:
    """A migration's models have no methods."""
    return get_user_model()(password=user.password).get_session_auth_hash()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_receipts_letters_and_visits"),
        ("account", "0009_emailaddress_unique_primary_email"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("sessions", "0001_initial"),
        ("socialaccount", "0006_alter_socialaccount_extra_data"),
    ]

    operations = [migrations.RunPython(merge_users, migrations.RunPython.noop)]
