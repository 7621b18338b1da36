import pytest

pytest.register_assert_rewrite("tests.integration.playing_on", "tests.integration.visitors")
