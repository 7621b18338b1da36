import re
import runpy
import stat
from pathlib import Path

import pytest
from django.conf import settings
from django.core.signing import Signer

import legwork.settings


@pytest.fixture
def settings_with(monkeypatch, tmp_path):
    def load(**environment):
        for name, value in ({"LEGWORK_DATA_DIR": tmp_path / "data"} | environment).items():
            monkeypatch.setenv(name, str(value))
        return runpy.run_path(legwork.settings.__file__)

    return load


def test_the_secret_key_is_made_once_and_only_its_owner_can_read_it(settings_with, tmp_path):
    assert settings_with()["SECRET_KEY"] == settings_with()["SECRET_KEY"]
    assert stat.S_IMODE((tmp_path / "data/secret_key").stat().st_mode) == 0o600


def test_a_secret_key_may_begin_with_a_dollar(settings_with):
    assert settings_with(LEGWORK_SECRET_KEY="$ecret")["SECRET_KEY"] == "$ecret"


def test_a_blank_setting_is_an_unset_one(settings_with):
    loaded = settings_with(LEGWORK_OPEN_SIGNUP="", LEGWORK_API_RATE=" ", LEGWORK_DEBUG="")
    assert (loaded["OPEN_SIGNUP"], loaded["API_RATE"], loaded["DEBUG"]) == (True, "3000/min", False)


def test_the_public_address_is_taken_as_people_paste_it(settings_with):
    loaded = settings_with(LEGWORK_URL=" HTTPS://Legwork.Example/ ")
    assert loaded["CSRF_TRUSTED_ORIGINS"] == ["https://legwork.example"]
    assert loaded["SESSION_COOKIE_SECURE"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LEGWORK_URL", "legwork.example"),
        ("LEGWORK_URL", "https://example.org/legwork"),
        ("LEGWORK_API_RATE", "600"),
        ("LEGWORK_JOIN_RATE", "10/month"),
        ("LEGWORK_EMAIL_URL", "smtp://localhost"),
        ("LEGWORK_DATA_DIR", __file__),
        ("LEGWORK_DATA_DIR", "~legwork-data"),
        ("DATABASE_URL", "mysql://localhost/legwork"),
    ],
)
def test_a_setting_that_cannot_work_stops_the_start_by_name(settings_with, name, value):
    with pytest.raises(SystemExit, match=name):
        settings_with(**{name: value})


@pytest.mark.parametrize(
    ("name", "value", "cure"),
    [
        ("DATABASE_URL", "postgres://ann:s3cret@db", "name is missing"),
        ("DATABASE_URL", "postgres://ann:s3cret@db/", "name is missing"),
        ("DATABASE_URL", "postgres://ann:s3cret/x@db/legwork", "%2F"),
        ("DATABASE_URL", "postgres://ann:12/s3cret@db/legwork", "%2F"),
        ("LEGWORK_EMAIL_URL", "mail.example:587", "smtp://"),
        ("LEGWORK_EMAIL_URL", "smtp://ann:s3cret/x@mail.example", "%2F"),
        ("LEGWORK_EMAIL_URL", "smtp://ann:12/s3cret@mail.example", "%2F"),
        ("LEGWORK_EMAIL_URL", "smtp://ann:s3creté@mail.example", "ASCII"),
        ("LEGWORK_EMAIL_FROM", "Ann, the DM <ann@legwork.example>", "@"),
        ("LEGWORK_URL", "https://legwork.example:port", "https://"),
        ("LEGWORK_URL", "https://[::1", "https://"),
    ],
)
def test_a_bad_address_is_given_its_cure_and_shows_no_password_and_makes_no_key(
    settings_with, tmp_path, name, value, cure
):
    mail = {"LEGWORK_URL": "https://legwork.example", "LEGWORK_EMAIL_URL": "smtp://mail.example"}
    with pytest.raises(SystemExit, match=f"^{name}.*{cure}") as stop:
        settings_with(**mail | {name: value})
    assert "s3cret" not in str(stop.value)
    assert not (tmp_path / "data/secret_key").exists()


@pytest.mark.parametrize(
    ("url", "password"),
    [
        ("postgres://ann:a%2Fb@db/legwork", "a/b"),
        ("postgres://ann:a#b@db/legwork", "a#b"),
        ("postgres://ann:a@b@db/legwork?application_name=a@b", "a@b"),
        ("postgres:///legwork?host=/run/postgresql", ""),
        ("postgres:///?service=legwork", ""),
    ],
)
def test_an_unusual_postgres_address_is_taken(settings_with, url, password):
    assert settings_with(DATABASE_URL=url)["DATABASES"]["default"]["PASSWORD"] == password


@pytest.mark.parametrize(
    ("name", "value"), [("LEGWORK_OPEN_SIGNUP", "ture"), ("LEGWORK_TRUSTED_PROXIES", "::1, nginx")]
)
def test_a_doubtful_setting_is_warned_of(settings_with, capsys, name, value):
    settings_with(**{name: value})
    assert capsys.readouterr().err.startswith(name)


def test_a_new_key_has_nothing_that_a_shell_or_compose_would_change(settings_with, capsys):
    assert re.fullmatch(r"[\w-]{50,}", settings_with()["SECRET_KEY"])
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("lose", [Path.unlink, lambda key: key.write_text("")])
def test_a_key_lost_from_beside_a_database_is_replaced_aloud(settings_with, tmp_path, capsys, lose):
    settings_with()
    (tmp_path / "data/legwork.sqlite3").touch()
    lose(tmp_path / "data/secret_key")
    assert len(settings_with()["SECRET_KEY"]) >= 50
    assert "put the old file back" in capsys.readouterr().err


@pytest.mark.parametrize("signed_with", ["0ld$(key#", "0ld$(key#\n"])
def test_an_old_key_still_signs_in_with_a_newline_after_it(settings_with, tmp_path, signed_with):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/secret_key").write_text("0ld$(key#\n")
    loaded = settings_with()
    signer = Signer(key=loaded["SECRET_KEY"], fallback_keys=loaded["SECRET_KEY_FALLBACKS"])
    assert signer.unsign(Signer(key=signed_with).sign("ann")) == "ann"


def test_compose_trusts_docker_desktops_gateway():
    compose = Path(settings.ASSETS, "docker-compose.yml").read_text()
    assert re.search(r"LEGWORK_TRUSTED_PROXIES:.*192\.168\.65\.1", compose)
