import shutil

import pytest

pytest.register_assert_rewrite("tests.hosting.running")

from tests.hosting.running import OddServer  # noqa: E402


@pytest.fixture(scope="session")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-run")
    OddServer(folder).token("ann")
    return folder


@pytest.fixture
def data(first_run, tmp_path):
    """A data folder on SQLite, with a user called ann."""
    folder = shutil.copytree(first_run, tmp_path / "data")
    yield folder
    folder.chmod(0o700)
