from django.apps import AppConfig, apps
from django.db.models.signals import pre_delete

from campaigns.journal import note_deletion


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.models import GameRow

        for model in apps.get_models():
            if issubclass(model, GameRow):
                pre_delete.connect(note_deletion, sender=model)
