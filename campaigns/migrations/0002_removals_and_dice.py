import django.utils.timezone
from django.db import migrations, models
from django.db.migrations.state import StateApps


def date_from_the_log(apps: StateApps, schema_editor: object) -> None:
    """The log says when each invitation was made, and whom a DM removed."""
    events = apps.get_model("campaigns", "Event").objects.order_by("number")
    invitations = apps.get_model("campaigns", "Invitation").objects
    members = apps.get_model("campaigns", "Member").objects
    for event in events.filter(action__in=["invite", "remove-member"]).exclude(subject=""):
        row_id = event.subject.partition(":")[2]
        if event.action == "invite":
            invitations.filter(id=row_id).update(made=event.at)
        elif row_id != str(event.actor_id):
            members.filter(id=row_id, gone=True).update(removed=event.at)


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="made",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="member",
            name="real_dice",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="removed",
            field=models.DateTimeField(null=True),
        ),
        migrations.RunPython(date_from_the_log, migrations.RunPython.noop),
    ]
