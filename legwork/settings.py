"""Settings, from the environment. docs/hosting.md lists the variables."""

import hashlib
from pathlib import Path
from urllib.parse import urlsplit

from campaigns.limits import LARGEST_REQUEST
from legwork.hosting import environment
from legwork.hosting.data_folder import DATABASE_FILE, in_folder, stored_secret_key

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the templates and static files inside this package; a checkout, beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = environment.data_folder()

DEBUG = environment.switch("LEGWORK_DEBUG", "false")
OPEN_SIGNUP = environment.switch("LEGWORK_OPEN_SIGNUP", "true")
API_RATE = environment.rate("LEGWORK_API_RATE", "3000/min")
JOIN_RATE = environment.rate("LEGWORK_JOIN_RATE", "120/min")
TRUSTED_PROXIES = environment.trusted_proxies()
WEBHOOK_HOSTS = environment.webhook_hosts()
WIFI_URL = environment.text("LEGWORK_WIFI_URL")  # `serve` sets it when it listens on every address

PUBLIC_URL = environment.public_url()
public = urlsplit(PUBLIC_URL)
# With no public address, a phone may reach the server by any name on the house wifi.
ALLOWED_HOSTS = [public.hostname, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = public.scheme == "https"
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if SECURE_SSL_REDIRECT else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_SSL_REDIRECT
SILENCED_SYSTEM_CHECKS = ["security.W021"]  # HSTS preload is for a domain's owner to ask for
if not SECURE_SSL_REDIRECT:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # over plain HTTP, browsers only log an error for it

database = environment.database() or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": in_folder(DATA_DIR, DATABASE_FILE),
}
if "postgresql" in database["ENGINE"]:
    connections = int(environment.checked("LEGWORK_DB_CONNECTIONS", "10", r"[1-9]\d*", "10"))
    # Left to keep trying, the pool backs off for minutes, and sleeps on after Postgres is back.
    pool = {"min_size": 1, "max_size": connections, "timeout": 20, "reconnect_timeout": 3}
    prepared = {"server_side_binding": True, "prepare_threshold": 2}
    database["OPTIONS"] = database.get("OPTIONS", {}) | prepared | {"pool": pool}
else:
    database["CONN_MAX_AGE"] = None  # to open one takes a quarter of a tap's time
    database["OPTIONS"] = {
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
            "PRAGMA cache_size=-256; "  # each thread has one, which another's write empties
            "PRAGMA journal_size_limit=8000000"  # or the log stays as large as it ever was
        ),
        "timeout": 20,
        "transaction_mode": "IMMEDIATE",  # a read that turns into a write cannot wait its turn
    }
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Sign-in limits are counted here, so every worker must share it.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "accounts_cacheentry",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

INSTALLED_APPS = [
    "legwork",
    "reference",
    "jobs",
    "fights",
    "characters",
    "campaigns",
    "accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "template_partials",
]
MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "legwork.middleware.assets.serve_assets",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "accounts.middleware.cookies.never_clear_the_sign_in",
    "accounts.middleware.cookies.adopt_old_cookies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.middleware.renewing.renew_sign_in",
    "accounts.middleware.receipts.once_only",
    "legwork.middleware.direction.keep_words_in_order",
]
MESSAGE_STORAGE = "accounts.middleware.cookies.Messages"
ROOT_URLCONF = "legwork.urls"
PUBLIC_FIELDS = "legwork.public_fields.allow_list.PUBLIC_FIELDS"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "template_partials.templatetags.partials",
                "campaigns.templatetags.controls",
                "campaigns.templatetags.icons",
                "campaigns.templatetags.inputs",
                "campaigns.templatetags.cached_include",
                "campaigns.templatetags.formatting",
                "campaigns.templatetags.markdown",
                "characters.templatetags.drawings",
            ],
        },
    }
]
USE_I18N = False
TIME_ZONE = "UTC"
DATA_UPLOAD_MAX_MEMORY_SIZE = LARGEST_REQUEST

STATICFILES_DIRS = [ASSETS / "static"]
static_bytes = b"".join(path.read_bytes() for path in sorted(STATICFILES_DIRS[0].rglob("*.*")))
# The address changes with the files, so phones can keep them and never hold stale ones.
STATIC_URL = f"/static/{hashlib.sha256(static_bytes).hexdigest()[:8]}/"
WHITENOISE_USE_FINDERS = True  # and gzip as they are served, so there is no collecting step
WHITENOISE_MAX_AGE = 0 if DEBUG else 7 * 24 * 3600

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
CSRF_FAILURE_VIEW = "legwork.pages.errors.csrf_failure"
CORS_URLS_REGEX = r"^/api/v1/"
CORS_ALLOW_ALL_ORIGINS = True  # with a token only: the API reads no cookie
CORS_ALLOW_HEADERS = [
    "authorization",
    "content-type",
    "idempotency-key",
    "acting-member",
    "last-event-id",
]
CORS_EXPOSE_HEADERS = ["content-disposition", "retry-after"]

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_ENGINE = "accounts.services.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 3600
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "front"

# A reset link is built from the request's host, which only LEGWORK_URL pins down.
SENDS_MAIL = bool(environment.text("LEGWORK_EMAIL_URL"))
if SENDS_MAIL and not PUBLIC_URL:
    raise SystemExit("LEGWORK_EMAIL_URL needs LEGWORK_URL, for the links in its mail.")
if SENDS_MAIL:
    vars().update(environment.mail_server())
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = environment.mail_sender(f"legwork@{public.hostname}")
ACCOUNT_ADAPTER = "accounts.pages.adapter.AccountAdapter"
ACCOUNT_SIGNUP_FIELDS = (
    ["username*", "email", "password1*"] if SENDS_MAIL else ["username*", "password1*"]
)
ACCOUNT_EMAIL_VERIFICATION = "optional" if SENDS_MAIL else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Legwork] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False  # or anyone could have us write to any address
ACCOUNT_SESSION_REMEMBER = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "campaigns.api.base.error_response",
    "DEFAULT_METADATA_CLASS": None,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Legwork",
    "DESCRIPTION": "Everything that a page can do in a campaign. Money is in copper.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    # Without the usual hook, enums stay inline, where names such as `kind` cannot collide.
    "POSTPROCESSING_HOOKS": ["campaigns.api.schema_hooks.tidy"],
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "docExpansion": "none", "tagsSorter": "alpha"},
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"full_disk": {"()": "legwork.hosting.full_disk.OneLineAMinute"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "filters": ["full_disk"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        "httpx": {"level": "WARNING"},  # below this it would log Discord's secret addresses
    },
}

# Last, so that a start that is refused above makes no key.
# `environment.text` would take a key that begins with $ for the name of another variable.
SECRET_KEY = environment.variables().get("LEGWORK_SECRET_KEY") or stored_secret_key(DATA_DIR)
# An editor adds a newline to a key that is put back by hand.
SECRET_KEY_FALLBACKS = [SECRET_KEY.strip()] if SECRET_KEY.endswith("\n") else []
# Servers that share a key share their sign-ins. Any other on the same host must not touch them.
COOKIE_PREFIX = "legwork_" + hashlib.sha256(f"cookie {SECRET_KEY.strip()}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = f"{COOKIE_PREFIX}_session", f"{COOKIE_PREFIX}_csrf"
