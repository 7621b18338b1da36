from urllib.parse import unquote

import pytest


@pytest.mark.parametrize(
    ("name", "file_name"),
    [
        ("नमक की दलदल", "नमक-की-दलदल-log.csv"),
        ("உப்பு நிலம்", "உப்பு-நிலம்-log.csv"),
        ("บึงน้ำเค็ม", "บึงน้ำเค็ม-log.csv"),
        ("نمک\u200cزار", "نمک\u200cزار-log.csv"),
        ("Wren’s ⚔\ufe0f Cafe\u0301 / ..", "wrens-café-log.csv"),
    ],
)
def test_a_download_is_named_as_its_campaign_is_spelt(table, name, file_name):
    table.dm.patch("", name=name)
    header = table.dm.send("GET", "events.csv")["Content-Disposition"]
    assert unquote(header) == f"attachment; filename*=utf-8''{file_name}"
