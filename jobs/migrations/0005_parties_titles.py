from typing import Any

from django.db import migrations


def name_the_parties(apps: Any, _: Any) -> None:
    jobs = apps.get_model("jobs", "Job").objects
    characters = apps.get_model("characters", "Character").objects
    for party in apps.get_model("campaigns", "Party").objects.exclude(job_id=None):
        # A campaign that was being deleted when its server stopped may have lost its job.
        party.title = jobs.filter(id=party.job_id).values_list("title", flat=True).first() or ""
        party.save()
        characters.filter(job_id=party.job_id).update(last_job_id=party.job_id)


class Migration(migrations.Migration):
    dependencies = [("jobs", "0004_open_tables"), ("campaigns", "0006_parties_hold_the_state")]

    operations = [migrations.RunPython(name_the_parties)]
