import os
import time

import pytest
import requests

from tests.browser.driver import serving
from tests.scripted import ScriptedVisitor


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    log = tmp_path_factory.mktemp("server") / "log"
    environment = os.environ | {"STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": "1"}
    with log.open("w") as errors, serving(env=environment, stderr=errors) as address:
        yield address
    assert "Traceback" not in log.read_text()


def status(url, key, steps="0"):
    return requests.get(f"{url}/frames/{key}", {"steps": steps}).status_code


def test_an_edit_is_one_visitors_own_and_is_forgotten_when_all_have_left(url):
    one = ScriptedVisitor(url, "perceptron")
    opening = one.run["key"]
    one.edit("gain", double_value=0.37)
    other = ScriptedVisitor(url, "perceptron")
    assert other.run["key"] == opening != one.run["key"]

    one.leave()
    time.sleep(2.5)
    assert status(url, one.run["key"]) == 200
    other.leave()
    for _ in range(300):
        if status(url, one.run["key"]) == 404:
            break
        time.sleep(0.1)
    assert status(url, one.run["key"]) == 404


@pytest.mark.parametrize("steps", ["", "-1", "1.5", "22", "0,x", pytest.param("9" * 5000, id="huge")])
def test_frames_that_do_not_exist_are_refused(url, steps):
    visitor = ScriptedVisitor(url, "id3")  # of 22 steps
    assert (status(url, visitor.run["key"], "0,21"), status(url, visitor.run["key"], steps)) == (200, 400)
    visitor.leave()
