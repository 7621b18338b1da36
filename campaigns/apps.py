from django.apps import AppConfig, apps
from django.conf import settings
from django.db.models.signals import post_delete, post_save, pre_delete


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.live.sign_ins import on_session_deleted, on_user_saved
        from campaigns.models import GameRow
        from campaigns.models.journal import note_deletion

        post_delete.connect(on_session_deleted, sender="sessions.Session")
        post_save.connect(on_user_saved, sender=settings.AUTH_USER_MODEL)
        for model in apps.get_models():
            if issubclass(model, GameRow):
                pre_delete.connect(note_deletion, sender=model)
