from django.db import migrations


class Migration(migrations.Migration):
    """Apart from the last, since Postgres will not alter a table whose rows await their checks."""

    dependencies = [("campaigns", "0005_open_tables")]

    operations = [
        migrations.RemoveField(
            model_name="campaign",
            name="country",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="day",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="fighting",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="job_id",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="lacks_materials",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="shop_open",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="stops_ahead",
        ),
    ]
