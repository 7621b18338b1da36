"""Safari's engine or, with ENGINE=firefox, Firefox. Each is driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.engines.driving import Driven

PHONE = 390, 900


def program(name):
    path = shutil.which(name)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {name} is on the PATH.")
    return path


@contextmanager
def running(name, *arguments, **options):
    quietly = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program(name), *arguments], **quietly, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(home):
    driver, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24") as xvfb:
        number = f":{xvfb.stdout.readline().decode().strip()}"
        environment = {"DISPLAY": number, "HOME": str(home), "PATH": os.environ["PATH"]}
        service = webdriver.WebKitGTKService(driver, env=environment)
        # Without a window manager, the window cannot be made a phone's size.
        with (
            running("openbox", env=environment),
            webdriver.WebKitGTK(options=options, service=service) as browser,
        ):
            yield browser


def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"), env=os.environ | {"HOME": str(home)})
    return webdriver.Firefox(options=options, service=service)


@pytest.fixture
def engine(tmp_path):
    start = {"webkit": webkit, "firefox": firefox}[os.environ.get("ENGINE", "webkit")]
    with start(tmp_path) as browser:
        browser.set_window_size(*PHONE)
        yield Driven(browser)
