"""The real settings, kept away from the user's data."""

import atexit
import os
import shutil
import tempfile

data_dir = tempfile.mkdtemp(prefix="legwork-test-")
atexit.register(shutil.rmtree, data_dir, ignore_errors=True)
for name in [name for name in os.environ if name.startswith("LEGWORK_") and "SAMPLE" not in name]:
    del os.environ[name]
os.environ["LEGWORK_DATA_DIR"] = data_dir
os.environ["LEGWORK_WEBHOOK_HOSTS"] = "127.0.0.1"

from legwork.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
API_RATE = "1000000/min"
# It would list the files for each client. Tests that need static files use a real server.
MIDDLEWARE = [name for name in MIDDLEWARE if "whitenoise" not in name]  # noqa: F405
