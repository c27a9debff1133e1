"""The Celery app. Embedded there is no worker, and a task runs where it is called."""

import os

from celery import Celery, signals

from config.i18n.catalogues import catalogues_compile

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("cluehouse", task_cls="config.workers.base_task:NonOverlappingTask")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Otherwise only the thread that imported this module would know it.
app.set_default()


@signals.setup_logging.connect
def keep_djangos_logging(**details: object) -> None:
    """Celery replaces the handlers in LOGGING unless this signal has a receiver."""


@signals.worker_init.connect
def prepare_translations(**details: object) -> None:
    catalogues_compile()


@signals.worker_ready.connect
def start_monitoring(**details: object) -> None:
    from config.monitoring import serve_metrics

    serve_metrics()
