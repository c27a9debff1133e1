"""The operator's work on PostgreSQL, and errors on their way from real processes to Sentry."""

from daily import days
from tests.stack.harness import Stack
from tests.support.accounts import sign_up
from tests.support.classic import ClassicMatch
from tests.support.sentry import Sentry
from tests.support.site import Site
from tests.support.waiting import wait_until

COUNT_TOTALS = "config.tasks.count_totals"


def test_a_worker_counts_an_operator_acts_and_failures_reach_sentry(stack_servers):
    with (
        Sentry() as sentry,
        Stack(daphnes=1, SENTRY_DSN=sentry.dsn) as stack,
        Site(stack.url) as site,
    ):
        asha, ben, *_ = sockets = site.room()
        ben.do("chat", text="Rude")
        asha.do("report", member=ben.number, at=asha.sync().chat[-1]["at"])
        ClassicMatch(sockets).win("crimson")
        stack.run_task(COUNT_TOTALS)
        highest = "SELECT max(total) FROM config_dailytotal WHERE name = %s"
        wait_until(lambda: stack.query(highest, "classic") == [(1,)])
        assert stack.query(highest, "players") == [(4,)]

        boss = sign_up(site.visitor("Operator"))
        stack.query("UPDATE accounts_user SET is_staff = true, is_superuser = true")
        assert "Reports waiting" in boss.post("/admin/rooms/report/1/decide/", ban="").text
        asha.until(lambda: not asha.chat)
        assert "on your network was banned" in site.visitor().join(asha.code).text

        later = days.todays_number() + 2  # Tomorrow's may be about to open.
        boss.get("/admin/daily/dailyboard/tomorrow/")
        stack.query(
            "INSERT INTO daily_dailyboard SELECT %s, dealt FROM daily_dailyboard LIMIT 1", later
        )
        assert "Dealt again" in boss.post(f"/admin/daily/dailyboard/{later}/deal_again/").text

        stack.query("DROP TABLE config_dailytotal")
        stack.run_task(COUNT_TOTALS)
        assert boss.get("/admin/").status_code == 500
        both = {"celery.app.trace", "django.request"}
        wait_until(lambda: {event["logger"] for event in sentry.events} >= both)
        assert not any(map(sentry.was_sent, boss.http.cookies.values()))
