import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import jobs.models.job


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Client",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("name", models.CharField(max_length=100)),
                ("standing", models.IntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="clients",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("title", models.CharField(max_length=100)),
                ("brief", models.TextField(blank=True)),
                ("proximity", models.CharField(default="moderate", max_length=20)),
                ("leg_count", models.IntegerField()),
                ("pay", models.BigIntegerField(default=0)),
                ("haggled_percent", models.IntegerField(null=True)),
                ("phase", models.CharField(default="planned", max_length=20)),
                ("leg", models.IntegerField(default=0)),
                ("interlude_leg", models.IntegerField(null=True)),
                ("went", models.JSONField(default=list)),
                ("revealed", models.JSONField(default=list)),
                ("open_checks", models.JSONField(default=jobs.models.job.usual_open_checks)),
                ("outcome", models.CharField(max_length=20, null=True)),
                ("ended", models.DateTimeField(null=True)),
                ("hit_dice_burnt", models.IntegerField(null=True)),
                ("hit_dice_total", models.IntegerField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="jobs",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "client",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="jobs",
                        to="jobs.client",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="Finding",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("character_id", models.UUIDField()),
                ("character_name", models.CharField(max_length=100)),
                ("attempt", models.CharField(max_length=100)),
                ("total", models.IntegerField(null=True)),
                ("success", models.BooleanField(null=True)),
                ("prize_id", models.UUIDField(null=True)),
                ("found", models.TextField(blank=True)),
                (
                    "job",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="findings",
                        to="jobs.job",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("table", models.CharField(max_length=20)),
                ("number", models.IntegerField()),
                ("result", models.IntegerField(null=True)),
                ("rolled", models.BooleanField(default=False)),
                ("prompt", models.CharField(blank=True, max_length=500)),
                ("notes", models.TextField(blank=True)),
                ("revealed", models.BooleanField(default=False)),
                (
                    "job",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="jobs.job",
                    ),
                ),
            ],
            options={
                "ordering": ["-table", "number"],
            },
        ),
        migrations.CreateModel(
            name="Prize",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempt", models.CharField(max_length=100)),
                ("dc", models.IntegerField()),
                ("item", models.CharField(blank=True, max_length=100)),
                ("quantity", models.IntegerField(default=1)),
                ("copper", models.BigIntegerField(default=0)),
                (
                    "job",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="jobs.job",
                    ),
                ),
            ],
            options={
                "ordering": ["-dc", "created"],
            },
        ),
        migrations.CreateModel(
            name="Prompt",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("table", models.CharField(max_length=20)),
                ("result", models.IntegerField()),
                ("text", models.CharField(max_length=500)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="prompts",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="SecretNote",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("text", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="secret_notes",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "client",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="secret_note",
                        to="jobs.client",
                    ),
                ),
                (
                    "job",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="secret_note",
                        to="jobs.job",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(fields=["campaign", "phase", "ended"], name="job_board"),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(
                condition=models.Q(("phase__in", ["road", "site", "scavenging"])),
                fields=("campaign",),
                name="one_job_under_way",
            ),
        ),
    ]
