"""What a process counts for Prometheus. Each keeps its own; config.monitoring serves them."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("cluehouse_sockets", "Open sockets in rooms.")
ROOMS = Gauge("cluehouse_rooms", "Rooms with an open socket.")
MOVES = Counter("cluehouse_moves", "Moves that engines accepted, from people and bots.", ["game"])
REFUSALS = Counter("cluehouse_refusals", "Refused frames.", ["code"])
COMMAND_SECONDS = Histogram(
    "cluehouse_command_seconds",
    "From reading a command to acknowledging it.",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
TIMER_LATENESS = Histogram(
    "cluehouse_timer_lateness_seconds",
    "From a turn's deadline to its expiry.",
    buckets=(0.05, 0.1, 0.3, 0.5, 1, 1.5, 5, 30),
)
