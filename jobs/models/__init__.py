from jobs.models.job import Client, Finding, Job
from jobs.models.secrets import Encounter, Prize, Prompt, SecretNote

__all__ = ["Client", "Encounter", "Finding", "Job", "Prize", "Prompt", "SecretNote"]
