from jobs.models.encounter import Encounter
from jobs.models.job import Client, Finding, Job
from jobs.models.picture import Picture
from jobs.models.secrets import Prize, Prompt, SecretNote

__all__ = ["Client", "Encounter", "Finding", "Job", "Picture", "Prize", "Prompt", "SecretNote"]
