import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import characters.models.character
import characters.models.home


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="CatalogueEntry",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("traits", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="catalogue_entries",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="Character",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("tries", models.JSONField(default=list)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("name", models.CharField(max_length=100)),
                ("class_name", models.CharField(blank=True, max_length=100)),
                ("background", models.CharField(blank=True, max_length=100)),
                ("notes", models.TextField(blank=True)),
                ("import_warnings", models.JSONField(default=list)),
                ("level", models.IntegerField(default=1)),
                ("xp", models.IntegerField(default=0)),
                ("levels_granted", models.IntegerField(default=0)),
                ("scores", models.JSONField(default=characters.models.character.plain_scores)),
                ("skills", models.JSONField(default=dict)),
                ("saves", models.JSONField(default=list)),
                ("tools", models.JSONField(default=list)),
                ("weapons", models.JSONField(default=list)),
                ("forager", models.BooleanField(default=False)),
                ("unarmoured_ac", models.IntegerField(null=True)),
                ("ac_bonus", models.IntegerField(default=0)),
                ("hp", models.IntegerField()),
                ("hp_max", models.IntegerField()),
                ("temp_hp", models.IntegerField(default=0)),
                ("temp_hp_timed", models.BooleanField(default=False)),
                ("hit_dice", models.JSONField()),
                ("exhaustion", models.IntegerField(default=0)),
                ("dead", models.BooleanField(default=False)),
                ("copper", models.BigIntegerField(default=0)),
                ("debt", models.BigIntegerField(default=0)),
                ("retrieval_spent", models.IntegerField(default=0)),
                ("crafting_spent", models.IntegerField(default=0)),
                ("budgets", models.JSONField(default=dict)),
                ("days_hungry", models.IntegerField(default=0)),
                ("days_on_iron", models.IntegerField(default=0)),
                ("eats_iron_first", models.BooleanField(default=False)),
                ("fed_today", models.BooleanField(default=False)),
                ("working_on", models.UUIDField(null=True)),
                ("flashback", models.BooleanField(default=False)),
                ("flashback_used", models.BooleanField(default=False)),
                ("job_id", models.UUIDField(null=True)),
                ("legs_present", models.JSONField(default=list)),
                ("rest_dice_spent", models.IntegerField(null=True)),
                ("scavenging_spent", models.IntegerField(null=True)),
                ("job_credit", models.IntegerField(default=0)),
                ("homecoming", models.JSONField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="characters",
                        to="campaigns.member",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="Carrier",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("name", models.CharField(max_length=100)),
                ("kind", models.CharField(max_length=100)),
                ("capacity", models.IntegerField()),
                ("wage", models.BigIntegerField(default=0)),
                ("owed", models.BigIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="carriers",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "employer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="carriers",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="Effect",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("name", models.CharField(max_length=100)),
                ("ends", models.CharField(default="leg", max_length=20)),
                ("jobs_left", models.IntegerField(null=True)),
                ("hinders", models.JSONField(default=list)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Home",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(default="Home", max_length=100)),
                ("copper", models.BigIntegerField(default=0)),
                ("upkeep", models.BigIntegerField(default=0)),
                (
                    "camp_actions",
                    models.JSONField(default=characters.models.home.usual_camp_actions),
                ),
                ("own_flashbacks", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="homes",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("tries", models.JSONField(default=list)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("name", models.CharField(max_length=100)),
                ("notes", models.CharField(blank=True, max_length=500)),
                ("traits", models.JSONField()),
                ("die", models.CharField(max_length=20, null=True)),
                ("boxes", models.IntegerField(null=True)),
                ("quantity", models.IntegerField(null=True)),
                ("usual", models.IntegerField(default=0)),
                ("improvised", models.BooleanField(default=False)),
                ("equipped", models.BooleanField(default=False)),
                ("marked", models.BooleanField(default=False)),
                ("recoverable", models.BooleanField(default=False)),
                ("carried", models.IntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "carrier",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="items",
                        to="characters.carrier",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
            },
        ),
        migrations.CreateModel(
            name="LedgerLine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("character_id", models.UUIDField(null=True)),
                ("holder", models.CharField(max_length=100)),
                ("job_id", models.UUIDField(db_index=True, null=True)),
                ("kind", models.CharField(max_length=20)),
                ("memo", models.TextField()),
                ("copper", models.BigIntegerField(default=0)),
                ("debt", models.BigIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ledger",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["at"],
            },
        ),
        migrations.CreateModel(
            name="Tracker",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("name", models.CharField(max_length=100)),
                ("value", models.IntegerField()),
                ("maximum", models.IntegerField()),
                ("refresh", models.CharField(default="long_rest", max_length=20)),
                ("refresh_by", models.IntegerField(null=True)),
                ("refresh_floor", models.IntegerField(null=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("copper__gte", 0), ("debt__gte", 0)), name="no_negative_money"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("hp__gte", 0), ("hp__lte", models.F("hp_max"))),
                name="hp_within_maximum",
            ),
        ),
        migrations.AddConstraint(
            model_name="home",
            constraint=models.CheckConstraint(
                condition=models.Q(("copper__gte", 0)), name="no_negative_purse"
            ),
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("boxes", None), ("die__isnull", False), ("quantity", None)),
                    models.Q(
                        ("boxes__isnull", False),
                        ("boxes__range", (0, 5)),
                        ("die", None),
                        ("quantity", None),
                    ),
                    models.Q(
                        ("boxes", None),
                        ("die", None),
                        ("quantity__gte", 0),
                        ("quantity__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="one_way_to_count",
            ),
        ),
    ]
