import pytest
from django.contrib.sessions.models import Session

from accounts.models import Player
from rooms.models import CustomPack, Member, Room, RoomKind
from rooms.services.cleanup import guests_prune
from rooms.services.packs import room_use_custom_pack
from rooms.services.rooms import room_create
from rooms.tasks import clean_up
from tests.support.classic import ClassicMatch

WORDS = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]


def leave(sockets):
    for socket in sockets:
        socket.close()


def give_pack(*, owned):
    host = Member.objects.get(number=Room.objects.get().host.number)
    pack = CustomPack(owner=host.player if owned else None, name="Ours", words=WORDS)
    room_use_custom_pack(host, pack, "")


def test_91_idle_days_cost_a_played_room_nothing(site, clock):
    sockets = site.room(series_target=2)
    give_pack(owned=True)
    ClassicMatch(sockets).win("indigo")
    before = sockets[0].sync().room
    leave(sockets)

    clock.advance(days=91)
    clean_up()

    back = [socket.visitor.connect(socket.code) for socket in sockets]
    after = back[0].sync().room
    assert after["series"]["wins"] == {"crimson": 0, "indigo": 1}
    assert [after[part] for part in ("members", "settings")] == [
        before[part] for part in ("members", "settings")
    ]
    ClassicMatch(back)
    assert {card["word"].lower() for card in back[0].view["cards"]} <= set(WORDS)


@pytest.mark.parametrize(("is_played", "days"), [(False, 90), (True, 400)])
def test_a_room_is_kept_for_its_time_after_its_last_use(site, clock, is_played, days):
    sockets = site.room()
    give_pack(owned=False)
    if is_played:
        ClassicMatch(sockets).win("crimson")
    leave(sockets)

    clock.advance(days=days)
    clean_up()
    assert Room.objects.exists()

    clock.advance(minutes=1)
    clean_up()
    assert site.visitor().get(f"/r/{sockets[0].code}/").status_code == 404
    assert not CustomPack.objects.exists()


def test_a_private_room_is_left_to_the_app_that_made_it(site, clock, django_user_model):
    player = Player.objects.create(user=django_user_model.objects.create())
    room_create(player, "Asha", "express", kind=RoomKind.DAILY)

    clock.advance(days=500)
    clean_up()

    assert Room.objects.exists()


def test_a_guest_lasts_as_long_as_their_session(site, clock):
    regular, stray = site.visitor("Regular"), site.visitor("Stray")
    for visitor in (regular, stray):
        visitor.create_room()

    clock.advance(days=300)
    regular.get("/")
    clock.advance(days=100)
    clean_up()

    assert [player.nickname for player in Player.objects.all()] == ["Regular"]
    assert Session.objects.count() == 1


def test_pruning_guests_reads_no_session(site, clock, django_assert_max_num_queries):
    for _ in range(5):
        site.visitor().create_room()

    with django_assert_max_num_queries(1) as pruning:
        assert guests_prune() == 0

    assert "django_session" not in pruning.captured_queries[0]["sql"]


def test_a_guest_whom_a_room_remembers_outlasts_their_session(site, clock):
    sockets = site.room()
    ClassicMatch(sockets).win("crimson")
    leave(sockets)

    clock.advance(days=380)
    clean_up()

    assert (Session.objects.count(), Player.objects.count()) == (0, 4)
