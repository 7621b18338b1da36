"""What only a real server, a real curl or a real browser can show."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from campaigns.limits import LARGEST_REQUEST
from tests.server import ROOT, serving

pytestmark = pytest.mark.thorough

CHROMIUM = shutil.which("chromium")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("api")) as server:
        yield server


@pytest.fixture(scope="module")
def token(server):
    return server.token("dm")


def blocks(language):
    return "".join(re.findall(f"```{language}\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.S))


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="Needs curl and jq.")
def test_the_manuals_commands_print_what_it_says(server, tmp_path):
    script = blocks("sh").replace("http://127.0.0.1:8000", server.url)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = server.environment | {"PATH": path, "no_proxy": "*"}
    # Not a pipe, which the curl that follows the stream would hold open until the server stops.
    with (tmp_path / "printed").open("w") as printed:
        command = ["bash", "-eu", "-c", script]
        subprocess.run(command, env=environment, stdout=printed, stderr=printed, timeout=300)
    assert (tmp_path / "printed").read_text() == blocks("text")


def test_a_body_of_unstated_length_is_read(server, token):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    chunks = iter([b'{"name": ', b'"The Fens"}'])
    reply = server.http.post("/api/v1/campaigns", content=chunks, headers=headers)
    assert (reply.status_code, reply.json()["name"]) == (201, "The Fens")


def test_another_origin_can_read_that_its_request_is_too_large(server):
    headers = {"Origin": "https://tabletop.example"}
    reply = server.http.post(
        "/api/v1/campaigns", content=b" " * 2 * LARGEST_REQUEST, headers=headers
    )
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.skipif(not CHROMIUM, reason="Needs Chromium.")
def test_the_reference_can_be_tried_out_under_the_content_security_policy(server, token):
    complaints, addresses = [], []
    with sync_playwright() as playwright:
        flags = ["--no-sandbox", "--disable-background-networking"]
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=flags).new_page()
        page.set_default_timeout(90_000)
        page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: addresses.append(request.url))
        opened = page.goto(f"{server.url}/api/docs#/rules/list-rules-presets")
        assert "unsafe" not in opened.headers["content-security-policy"]
        # A real click waits for a frame, which a new Chromium now and then never draws here.
        page.locator("button.authorize").dispatch_event("click")
        page.locator(".modal-ux input").fill(token)
        for button in (".modal-ux button.authorize", ".btn-done", ".try-out__btn", ".execute"):
            page.locator(button).dispatch_event("click")
        expect(page.locator(".live-responses-table")).to_contain_text("generous", timeout=90_000)
    assert complaints == []
    assert all(address.startswith((server.url, "data:")) for address in addresses)
