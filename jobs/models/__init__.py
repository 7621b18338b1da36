from jobs.models.client import Client
from jobs.models.encounter import Encounter
from jobs.models.job import Finding, Job
from jobs.models.picture import Picture
from jobs.models.players import SignUp, StoryLine
from jobs.models.secrets import Prize, Prompt, SecretNote

__all__ = [
    "Client",
    "Encounter",
    "Finding",
    "Job",
    "Picture",
    "Prize",
    "Prompt",
    "SecretNote",
    "SignUp",
    "StoryLine",
]
