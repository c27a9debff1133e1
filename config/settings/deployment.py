"""What an operator sets for production, read from the environment and checked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parseaddr
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
# What `check --deploy` asks of a key.
KEY_LENGTH, KEY_VARIETY = 50, 5
# A browser gives a host's name in ASCII, and Django knows no other characters in one.
_HOST_AND_PORT = re.compile(r"([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\])(:\d+)?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


@dataclass(frozen=True)
class Deployment:
    site_url: str
    host: str
    is_local: bool
    """Plain HTTP on loopback, for tests and benchmarks. It needs no mail server and no proxy."""
    trusted_proxy_count: int
    database_threads: int
    redis_url: str = ""


class _Reader:
    """Notes each problem and reads on, so that one start reports them all."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment
        self.problems: dict[str, str] = {}

    def text(self, name: str) -> str:
        return self._environment.get(name, "")

    def demand(self, name: str, is_met: object, need: str) -> None:
        if not is_met:
            lead = "must be" if self.text(name) else "is not set. It must be"
            self.problems.setdefault(name, f"{name} {lead} {need}")

    def url(self, name: str, schemes: tuple[str, ...], need: str) -> SplitResult:
        try:
            url = urlsplit(self.text(name))
            self.demand(name, url.scheme in schemes and url.port != 0, need)
        except ValueError:
            self.demand(name, False, f"{need}, with any special characters percent-encoded")
            return urlsplit("")
        return url

    def number(self, name: str, allowed: range, default: int | None) -> int:
        text = self.text(name) or str(default)
        is_allowed = text.isdecimal() and int(text) in allowed
        self.demand(name, is_allowed, f"a whole number from {allowed[0]} to {allowed[-1]}")
        return int(text) if is_allowed else 0


def _site(read: _Reader) -> SplitResult:
    """In the form that a browser gives it: lower case, with no final slash and no usual port."""
    an_address = "the site's address in ASCII with no path, like https://play.example.org"
    site = read.url("SITE_URL", ("https", "http"), an_address)
    where = site.netloc.lower().removesuffix(_USUAL_PORTS.get(site.scheme, ""))
    is_bare = site.path in ("", "/") and not re.search(r"[?#]", read.text("SITE_URL"))
    read.demand("SITE_URL", is_bare and _HOST_AND_PORT.fullmatch(where), an_address)
    return SplitResult(site.scheme, where, "", "", "")


def _redis_url(read: _Reader) -> str:
    """With `rediss`, Celery checks no certificate unless the address tells it to."""
    a_redis = "like redis://HOST:6379/0"
    url = read.url("REDIS_URL", ("redis", "rediss"), a_redis)
    read.demand("REDIS_URL", re.fullmatch(r"/?\d*", url.path), a_redis)
    if url.scheme != "rediss":
        return read.text("REDIS_URL")
    options = {"ssl_cert_reqs": "required", **dict(parse_qsl(url.query))}
    return url._replace(query=urlencode(options)).geturl()


def _is_strong(key: str) -> bool:
    return len(key) >= KEY_LENGTH and len(set(key)) >= KEY_VARIETY and "insecure" not in key


def fallback_keys(environment: Mapping[str, str]) -> list[str]:
    """Embedded sites have them too."""
    keys = environment.get("SECRET_KEY_FALLBACKS", "").split(",")
    return [key.strip() for key in keys if key.strip()]


def read_metrics_port(environment: Mapping[str, str]) -> int:
    """Embedded sites have one too."""
    read = _Reader(environment)
    port = read.number("METRICS_PORT", range(65536), 0)
    if read.problems:
        raise SystemExit(f"Cluehouse can't start: {read.problems['METRICS_PORT']}.")
    return port


def read_sentry_dsn(environment: Mapping[str, str]) -> str:
    """Embedded sites may have one too. Empty sends nothing."""
    read = _Reader(environment)
    if read.text("SENTRY_DSN"):
        a_dsn = "like https://KEY@HOST/PROJECT_NUMBER"
        url = read.url("SENTRY_DSN", ("https", "http"), a_dsn)
        is_whole = url.username and url.hostname and url.path.rpartition("/")[2].isdecimal()
        read.demand("SENTRY_DSN", is_whole, a_dsn)
    if read.problems:
        raise SystemExit(f"Cluehouse can't start: {read.problems['SENTRY_DSN']}.")
    return read.text("SENTRY_DSN")


def read_deployment(environment: Mapping[str, str], *, debug: bool) -> Deployment:
    """Stops the process if anything is missing or unsafe. No message repeats a value."""
    read = _Reader(environment)
    a_database = "like postgres://USER:PASSWORD@HOST/NAME"
    database = read.url("DATABASE_URL", ("postgres", "postgresql"), a_database)
    read.demand("DATABASE_URL", database.path.strip("/"), a_database)
    redis_url = _redis_url(read)
    read.demand("CLUEHOUSE_DEBUG", not debug, "off")

    a_key = f"{KEY_LENGTH} or more random characters"
    is_strong = _is_strong(read.text("SECRET_KEY"))
    read.demand("SECRET_KEY", is_strong, f"{a_key}, as from: openssl rand -hex 32")
    are_strong = all(map(_is_strong, fallback_keys(environment)))
    read.demand("SECRET_KEY_FALLBACKS", are_strong, f"keys of {a_key}, with commas between")

    site = _site(read)
    host = f"[{site.hostname}]" if ":" in (site.hostname or "") else site.hostname or ""
    is_local = site.scheme == "http" and host in LOOPBACK
    read.demand("SITE_URL", is_local or site.scheme == "https", "https, unless it is on loopback")

    if not is_local or read.text("EMAIL_URL"):
        a_mailer = "like smtp+tls://USER:PASSWORD@HOST:587"
        mailer = read.url("EMAIL_URL", ("smtp", "smtp+tls", "smtp+ssl", "consolemail"), a_mailer)
        read.demand("EMAIL_URL", mailer.hostname or mailer.scheme == "consolemail", a_mailer)
    if sender := read.text("DEFAULT_FROM_EMAIL"):
        is_address = "@" in parseaddr(sender)[1] and sender.isprintable()
        read.demand("DEFAULT_FROM_EMAIL", is_address, "one e-mail address, on one line")

    # Daphne speaks no TLS here, so a public site has a proxy. With too low a count all visitors
    # would share that proxy's rate limits, and with too high a one they could pick their address.
    proxies = (range(10), 0) if is_local else (range(1, 10), None)
    deployment = Deployment(
        site_url=site.geturl(),
        host=host,
        is_local=is_local,
        trusted_proxy_count=read.number("TRUSTED_PROXY_COUNT", *proxies),
        database_threads=read.number("SOCKET_DATABASE_THREADS", range(1, 65), 8),
        redis_url=redis_url,
    )
    if read.problems:
        heading = "Cluehouse can't start in production (see docs/deploy.md):"
        raise SystemExit("\n  - ".join([heading, *read.problems.values()]))
    return deployment
