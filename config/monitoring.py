"""Metrics have a port of their own, so that no route of the public site leads to them."""

from django.conf import settings
from prometheus_client import disable_created_metrics, start_http_server


def serve_metrics() -> None:
    if settings.METRICS_PORT:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        start_http_server(settings.METRICS_PORT, settings.METRICS_HOST)
