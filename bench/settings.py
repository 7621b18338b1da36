"""The real settings, with the floor's route and a count of queries added."""

from legwork.settings import *  # noqa: F403
from legwork.settings import MIDDLEWARE

ROOT_URLCONF = "bench.floor"
MIDDLEWARE.insert(
    MIDDLEWARE.index("django.contrib.sessions.middleware.SessionMiddleware"),
    "bench.counting.count_queries",
)
