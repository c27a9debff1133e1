"""Moving a release's rows between a database and files: `python -m ... dump|load FOLDER`.

It runs as one of the installation's processes, and so on its code and its database.
"""

import json
import os
import sys
from pathlib import Path
from unittest.mock import patch

import django
from django.core import serializers
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

# Every `migrate` makes these, and numbers them as it likes.
MADE_BY_MIGRATE = ["contenttypes", "auth.permission"]


def dump(folder):
    latest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    (folder / "migrations.json").write_text(json.dumps(dict(latest), indent=2) + "\n")
    call_command("dumpdata", format="jsonl", exclude=MADE_BY_MIGRATE, output=folder / "rows.jsonl")


def load(folder):
    """Build the tables as that release had them, and fill them through its models."""
    latest = json.loads((folder / "migrations.json").read_text())
    apps = MigrationExecutor(connection).migrate(list(latest.items())).apps
    rows = (folder / "rows.jsonl").read_text()
    # The recording's push service was on a port of its own, as this test's is.
    if alert := json.loads((folder / "scene.json").read_text()).get("pending", {}).get("alert"):
        rows = rows.replace(alert["browser"]["origin"], os.environ["PUSH_SERVICES"])
    with transaction.atomic(), patch("django.core.serializers.python.apps", apps):
        for row in serializers.deserialize("jsonl", rows):
            row.save()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)


if __name__ == "__main__":
    django.setup()
    {"dump": dump, "load": load}[sys.argv[1]](Path(sys.argv[2]))
