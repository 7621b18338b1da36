import pytest

pytest.register_assert_rewrite("tests.cast", "tests.integration")

from tests.cast import Table  # noqa: E402
from tests.remote import RemoteTable  # noqa: E402
from tests.server import serving  # noqa: E402


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def supply_table(db):
    return Table("supply")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("shared")) as server:
        yield server


@pytest.fixture
def remote_table(shared_server):
    return RemoteTable(shared_server)
