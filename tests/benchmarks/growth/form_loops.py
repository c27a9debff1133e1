"""Every form in a loop. A loop sets itself up, and then yields before each repeat."""

import re
import secrets
from datetime import timedelta
from itertools import count

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode

from daily import days
from daily.challenges.ladder import challenge_dealt_as
from daily.challenges.tickets import GiversTicket, LadderTicket, read_ticket, signed
from daily.dealing import PLAYER
from daily.models import Attempt
from daily.services.boards import board_ensure
from rooms.models import Member
from tests.challenges.people import BOARD, FRUIT, field
from tests.support.accounts import PASSWORD, mailed_link
from tests.support.direct import DirectVisitor, direct_room


def _new_address():
    return f"{secrets.token_hex(6)}@example.org"


def _signed_up():
    visitor, email = DirectVisitor(), _new_address()
    visitor.submit("/accounts/signup/", email=email, password1=PASSWORD)
    return visitor, email


def new_rooms():
    host = DirectVisitor()
    while True:
        yield
        host.create_room()


def new_tables():
    while True:
        yield
        DirectVisitor().submit("/table/")


def open_tables_and_leave():
    while True:
        yield
        visitor = DirectVisitor()
        visitor.submit("/open/alert/")
        visitor.sit_with_strangers("duet", pace="slow").do("leave")


def join_and_leave():
    (host,) = direct_room(1)
    for n in count():
        yield
        DirectVisitor(f"Guest {n}").join(host.code).do("leave")


def join_and_be_kicked():
    (host,) = direct_room(1)
    for n in count():
        yield
        host.do("kick", member=DirectVisitor(f"Guest {n}").join(host.code).member.number)


def open_and_close_a_tv():
    (host,) = direct_room(1)
    for n in count():
        yield
        tv = DirectVisitor()
        tv.submit("/tv/" if n % 2 else f"/r/{host.code}/screen/", code=host.code)
        tv.now_in(host.code).do("leave")


def take_the_key_and_leave():
    code = DirectVisitor().submit("/table/").split("/")[2]
    while True:
        yield
        phone = DirectVisitor()
        if phone.post(f"/r/{code}/key/").status_code == 302:
            phone.now_in(code).do("leave")


def claim_a_name():
    (host,) = direct_room(1)
    while True:
        yield
        DirectVisitor().submit(f"/r/{host.code}/me/", nickname=host.name)
        (request,) = Member.objects.get(pk=host.member.pk).claim_requests
        host.do("answer_claim", member=host.member.number, code=request["code"], grant=True)


def save_and_forget_a_word_list():
    (host,) = direct_room(1)
    path = f"/r/{host.code}/words/"
    for n in count():
        yield
        page = host.post(path, text="\n".join(f"word{n}x{each}" for each in range(30))).text
        host.submit(path, name="Ours", cards=re.search(r'name="cards" value="([^"]+)"', page)[1])
        host.submit(path, forget=host.room.custom_pack_id)


def copy_and_play_a_shared_list():
    (host,) = direct_room(1)
    path = f"/r/{host.code}/words/"
    host.submit(path, name="Ours", cards="\n".join(f"word{n}x" for n in range(30)))
    link = host.submit(path, share=host.room.custom_pack_id)
    while True:
        yield
        visitor = DirectVisitor()
        visitor.submit(link, copy="")
        visitor.submit(link, nickname="Zed")


def close_a_season():
    host, *_ = direct_room()
    for n in count(1):
        yield
        host.start()
        host.abandon()
        host.post(f"/r/{host.code}/league/", season=n)


def play_the_daily_board():
    while True:
        yield
        visitor = DirectVisitor()
        visitor.submit(visitor.submit("/daily/play/") + "name/", name="Asha")


def practise_the_daily_board():
    visitor = DirectVisitor()
    yesterday = days.day_of(days.todays_number()) - timedelta(days=1)
    while True:
        yield
        visitor.submit(f"/daily/{yesterday}/practice/")
        Attempt.objects.filter(player=visitor.http.session["guest"]).update(result="lost")


def flag_the_daily_boards_clues():
    board = board_ensure(days.todays_number())
    clues = [card.clue for card in board.puzzle.board.hands[PLAYER]]
    while True:
        yield
        visitor = DirectVisitor()
        page = visitor.submit("/daily/play/")
        Attempt.objects.filter(player=visitor.http.session["guest"]).update(score=0)
        visitor.submit(f"{page}flags/", clue=clues)


def give_a_clue_and_have_it_solved():
    giver = DirectVisitor()
    while True:
        yield
        ticket = signed(GiversTicket(None, BOARD))
        link = giver.submit("/challenges/new/", ticket=ticket, clue="fruit", card=FRUIT)
        giver.submit(f"{link}ladder/", for_ladder="")
        solver = DirectVisitor()
        solver.submit(link, card=FRUIT)
        solver.submit(f"{link}vote/", vote="flag")


def climb_the_ladder():
    solver = DirectVisitor()
    while True:
        yield
        ticket = field(solver.http.get("/challenges/").text, "ticket")
        meant = challenge_dealt_as(read_ticket(ticket, LadderTicket).deal).meant
        solver.submit("/challenges/", ticket=ticket, card=meant)


def move_to_another_device():
    guest = DirectVisitor().create_room()
    while True:
        yield
        link = re.search(r"/accounts/move/[\w-]+/", guest.post("/accounts/move/").text)[0]
        guest = DirectVisitor()
        guest.submit(link)


def lose_the_session():
    """No form: a guest's first cookie is enough to be given a new session."""
    guest = DirectVisitor().create_room()
    while True:
        yield
        del guest.http.cookies["sessionid"]
        guest.http.get("/robots.txt")


def take_alerts():
    guest = DirectVisitor().create_room()
    key = ec.generate_private_key(ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {"p256dh": urlsafe_base64_encode(point), "auth": "a" * 22, "time_zone": "UTC"}
    while True:
        yield
        # Nothing is posted to it, since no periodic work runs here.
        endpoint = f"https://push.example/{secrets.token_hex(900)}"
        assert guest.post("/accounts/subscription/", endpoint=endpoint, **keys).status_code == 200
        guest.submit("/accounts/alerts/", quiet_from=22, quiet_until=8)


def sign_up_and_confirm():
    while True:
        yield
        visitor, _ = _signed_up()
        visitor.post(mailed_link("confirm-email"))


def sign_in_and_out():
    visitor, email = _signed_up()
    while True:
        yield
        visitor.submit("/accounts/logout/")
        visitor.submit("/accounts/login/", login=email, password=PASSWORD)


def change_an_account():
    visitor, _ = _signed_up()
    twice = {"password1": PASSWORD, "password2": PASSWORD}
    while True:
        yield
        visitor.submit("/accounts/reauthenticate/", password=PASSWORD)
        visitor.submit("/accounts/password/change/", oldpassword=PASSWORD, **twice)
        visitor.post("/accounts/email/", email=_new_address(), action_add="")
        visitor.submit("/accounts/reminders/", wants_reminders="on")


def reset_a_password():
    _, email = _signed_up()
    while True:
        yield
        visitor = DirectVisitor()
        visitor.submit("/accounts/password/reset/", email=email)
        form = visitor.http.get(mailed_link("reset/key")).url
        visitor.submit(form, password1=PASSWORD, password2=PASSWORD)


def make_and_delete_a_guest():
    while True:
        yield
        DirectVisitor().create_room().submit("/accounts/delete/")


def send_forms_out_of_turn():
    """These need a provider, a key or a step before them. Anyone can still post to them."""
    paths = [
        "3rdparty/",
        "3rdparty/signup/",
        "app/key/",
        "login/code/confirm/",
        "password/set/",
        "reauthenticate/code/",
        "reauthenticate/code/confirm/",
        "unsubscribe/key/",
    ]
    while True:
        yield
        for path in paths:
            DirectVisitor().post(f"/accounts/{path}")
