from campaigns.models import Campaign
from campaigns.models.journal import depends_on
from jobs.models import Client, SecretNote
from rules.words import match_key


def client_called(campaign: Campaign, name: str, about: str = "") -> Client:
    """Return the client of that name, or else a new one."""
    for client in campaign.clients.all():
        if match_key(client.name) == match_key(name):
            depends_on(client, "name")
            return client
    client = Client(campaign=campaign, name=name)
    client.refuse_without_room()
    client.save()
    if about:
        SecretNote.on(client).change(text=about)
    return client
