import runpy
import stat

import pytest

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
        ("DATABASE_URL", "mysql://localhost/legwork"),
    ],
)
def test_a_setting_that_cannot_work_stops_the_start_by_name(settings_with, name, value):
    with pytest.raises(SystemExit, match=name):
        settings_with(**{name: value})
