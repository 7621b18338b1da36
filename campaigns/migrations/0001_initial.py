import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaigns.models.passes


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("house_rules", models.JSONField(default=dict)),
                ("use_rates", models.JSONField(default=dict)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("fighting", models.BooleanField(default=False)),
                ("day", models.IntegerField(default=0)),
                ("country", models.CharField(default="fertile", max_length=20)),
                ("shop_open", models.BooleanField(default=False)),
                ("lacks_materials", models.BooleanField(default=False)),
                ("job_id", models.UUIDField(null=True)),
                ("last_job_id", models.UUIDField(null=True)),
                ("stops_ahead", models.IntegerField(default=0)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "code",
                    models.CharField(
                        default=campaigns.models.passes.new_code, max_length=32, unique=True
                    ),
                ),
                ("expires", models.DateTimeField()),
                ("revoked", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["-expires"],
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("name", models.CharField(max_length=100)),
                ("read_only", models.BooleanField(default=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("discord_id", models.CharField(max_length=20)),
                ("token", models.CharField(max_length=200)),
                ("thread_id", models.CharField(blank=True, max_length=20)),
                ("next_number", models.BigIntegerField()),
                ("next_part", models.IntegerField(default=0)),
                ("lease", models.UUIDField(null=True)),
                ("not_before", models.DateTimeField(default=django.utils.timezone.now)),
                ("failures", models.IntegerField(default=0)),
                ("stopped_because", models.TextField(blank=True)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="webhook",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("number", models.BigAutoField(primary_key=True, serialize=False)),
                ("id", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("actor_id", models.UUIDField(null=True)),
                ("actor_name", models.CharField(max_length=100)),
                ("by_dm", models.BooleanField(default=False)),
                ("via_name", models.CharField(blank=True, max_length=100)),
                ("action", models.CharField(max_length=50)),
                ("job_id", models.UUIDField(null=True)),
                ("characters", models.JSONField(default=dict)),
                ("wide", models.BooleanField(default=True)),
                ("summary", models.TextField()),
                ("detail", models.TextField(blank=True)),
                ("secret", models.TextField(blank=True)),
                ("dm_only", models.BooleanField(default=False)),
                ("rolls", models.JSONField(default=list)),
                ("total", models.IntegerField(null=True)),
                ("success", models.BooleanField(null=True)),
                ("notable", models.BooleanField(default=False)),
                ("by_hand", models.BooleanField(default=False)),
                ("overridden", models.BooleanField(default=False)),
                ("undone_by", models.CharField(blank=True, max_length=100)),
                ("undoes", models.UUIDField(null=True)),
                ("scopes", models.JSONField(default=list)),
                ("changes", models.JSONField(default=list)),
                ("changes_schema", models.IntegerField(null=True)),
                ("retry_key", models.CharField(blank=True, max_length=64)),
                ("request_digest", models.CharField(blank=True, max_length=64)),
                ("subject", models.CharField(blank=True, max_length=100)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "indexes": [
                    models.Index(fields=["campaign", "number"], name="log"),
                    models.Index(fields=["job_id", "number"], name="job_log"),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("retry_key__gt", "")),
                        fields=("retry_key",),
                        name="one_event_a_key",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("role", models.CharField(default="player", max_length=20)),
                ("external_id", models.CharField(blank=True, max_length=100)),
                ("gone", models.BooleanField(default=False)),
                ("joined", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["joined"],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "user"), name="one_seat_each")
                ],
            },
        ),
    ]
