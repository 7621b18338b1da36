"""Safari's engine or, with LEGWORK_ENGINE=firefox, Firefox. Each is driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.engines.driving import Driven

PHONE = 390, 800


def program(name):
    path = shutil.which(name)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {name} is on the PATH.")
    return path


@contextmanager
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().decode().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home):
    driver, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--geometry={}x{}".format(*PHONE))
    with display() as number:
        environment = {"DISPLAY": number, "HOME": str(home), "PATH": os.environ["PATH"]}
        service = webdriver.WebKitGTKService(driver, env=environment)
        service.start()  # since Selenium's own WebKitGTK class raises a warning
        try:
            with webdriver.Remote(service.service_url, options=options) as browser:
                yield browser
        finally:
            service.stop()


def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"), env=os.environ | {"HOME": str(home)})
    browser = webdriver.Firefox(options=options, service=service)
    browser.set_window_size(*PHONE)
    return browser


@pytest.fixture
def engine(tmp_path):
    start = {"webkit": webkit, "firefox": firefox}[os.environ.get("LEGWORK_ENGINE", "webkit")]
    with start(tmp_path) as browser:
        yield Driven(browser)
