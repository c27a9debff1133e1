"""This process's copy of the bots' language model, loaded in the background on first use."""

import logging
import threading
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.bots import embedding
from games.phrases import phrase

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=1)
LOADING = phrase("The bots are loading their language model. The first time can take a minute.")
UNAVAILABLE = phrase(
    "This site can't load the language model that this bot needs. A person can take its seat."
)


class BackgroundModel:
    def __init__(self) -> None:
        self._model: embedding.Model | None = None
        self._failed_at: datetime | None = None
        self._loading = threading.Lock()

    def get(self) -> embedding.Model | None:
        """Never waits: a worker that did would hold up other rooms' timeouts."""
        may_try = self._failed_at is None or self._failed_at + RETRY_AFTER <= timezone.now()
        if self._model is None and may_try and self._loading.acquire(blocking=False):
            threading.Thread(target=self._load, daemon=True).start()
        return self._model

    @property
    def excuse(self) -> str:
        return UNAVAILABLE if self._failed_at else LOADING

    def _load(self) -> None:
        try:
            self._model = embedding.load(settings.BOT_MODEL_DIR)
        except embedding.ModelUnavailable as problem:
            logger.warning("%s", problem)
        except Exception:
            logger.exception("The bots' model can't be loaded")
        finally:
            if self._model is None:
                self._failed_at = timezone.now()
            self._loading.release()


model = BackgroundModel()
