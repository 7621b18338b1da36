import pytest

from campaigns.templatetags.markdown import markdown, without_markdown

HOSTILE = '**Bold** <script>alert(1)</script> <img src=x onerror="alert(1)">'


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("**a** *b*", "<strong>a</strong> <em>b</em>"),
        ("# Title", "<h3>Title</h3>"),
        ("- a\r\n- b", "<li>a</li>\n<li>b</li>"),
        ("one\ntwo", "one<br>\ntwo"),
        ("    indented", "<p>indented</p>"),
        ("|a|\n|-|\n|1|", "<td>1</td>"),
        ("HP < 5 & <b>falling</b>", "HP &lt; 5 &amp; &lt;b&gt;falling&lt;/b&gt;"),
        ("![A map](https://example.org/map.png)", 'nofollow">A map</a>'),
        ("[map](https://example.org)", 'rel="noopener noreferrer nofollow"'),
    ],
)
def test_text_is_shown_as_people_mean_it(typed, html):
    assert html in markdown(typed)


@pytest.mark.parametrize(
    "typed",
    [
        HOSTILE,
        "[a](javascript:alert(1))",
        "[a](JaVa&#x73;cript:alert(1))",
        "[a](data:image/png;base64,AAAA)",
        "![a](https://example.org/spy.png)",
        '[a](https://example.org "\\" onclick=\\"alert(1)")',
    ],
)
def test_nothing_in_it_runs_or_is_fetched(typed):
    html = markdown(typed).lower()
    for danger in ("<script", "<img", 'href="java', 'href="data', ' onclick="'):
        assert danger not in html


def test_a_line_of_the_log_has_the_words_alone():
    typed = "# The **ford**\n\nIt is\ncold.\n\n[Deep](https://x.org), too."
    assert without_markdown(typed) == "The ford · It is cold. Deep, too."


@pytest.mark.parametrize(
    "typed",
    [
        ("|a" * 256 + "|\n" + "|-" * 256 + "|\n" + "a\n" * 256 + "\n") * 12,
        f"[a]: http://x/{'a' * 9900}\n\n" + "[a] " * 2500,
    ],
    ids=["tables", "references"],
)
def test_a_short_text_does_not_become_a_vast_page(typed):
    assert len(markdown(typed)) < 2 * len(typed)


def test_a_brief_notes_and_a_scene_are_markdown_on_every_page(table):
    wren = table.ann.post("characters", name="Wren")
    job = table.depart(wren, brief=HOSTILE, dm_notes=HOSTILE)
    leg = f"encounters/{table.dm.get(job)['encounters'][0]['id']}"
    table.dm.patch(leg, result=1, prompt=HOSTILE, notes=HOSTILE)
    table.dm.post(f"{job}/advance")
    table.dm.post(f"{leg}/reveal", text_only=True)
    for person, page, times in (
        (table.dm, "", 4),
        (table.dm, job, 4),
        (table.dm, f"{job}/print", 4),
        (table.ann, job, 2),
        (table.ann, f"characters/{wren['id']}/job", 2),
    ):
        html = person.browser().get(person.page(page)).text
        assert html.count("<strong>Bold</strong>") == times, page
        assert "<script>alert" not in html
        assert "<img src=x" not in html
