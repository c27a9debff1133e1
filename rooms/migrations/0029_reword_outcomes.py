"""Give three stored outcomes their new message ids, so that the catalogues still translate them."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

NEW_IDS = {
    "%(winner)s wins %(high)s to %(low)s: four turns in a row went by without a tap.": (
        "%(winner)s wins %(high)s to %(low)s: four turns in a row went by without a guess."
    ),
    "A draw at %(score)s each: four turns in a row went by without a tap.": (
        "A draw at %(score)s each: four turns in a row went by without a guess."
    ),
    "The round is void: the Master was gone for a minute.": (
        "Nobody wins: the Master was gone for a minute."
    ),
}


def reword_outcomes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    matches = apps.get_model("rooms", "Match").objects.using(schema_editor.connection.alias)
    outdated = matches.filter(summary_phrase__id__in=list(NEW_IDS))
    for pk, old in list(outdated.values_list("pk", "summary_phrase")):
        new_id = NEW_IDS[old.id]
        matches.filter(pk=pk).update(
            summary=new_id % old.params, summary_phrase={**old.dump(), "id": new_id}
        )


class Migration(migrations.Migration):
    dependencies = [("rooms", "0028_streams")]

    operations = [migrations.RunPython(reword_outcomes, migrations.RunPython.noop)]
