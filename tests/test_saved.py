import base64
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError, saved
from simulator.data.source import Source
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from tests.helpers import AWKWARD, every_example

EXAMPLES = every_example()
PERCEPTRON = Scenario.of(get_topic("perceptron"))


def document(**changes):
    return json.dumps(json.loads(saved.dumps(PERCEPTRON)) | changes).encode()


@pytest.mark.parametrize(("topic", "example"), EXAMPLES.values(), ids=EXAMPLES)
def test_every_example_travels_as_a_file_and_as_a_link(topic, example):
    scenario = Scenario.of(topic, example)
    for back, step in (saved.loads(saved.dumps(scenario, 2), "f"), saved.follow(saved.link(scenario, 2))):
        assert (back.key, back.data, back.example, step) == (scenario.key, scenario.data, example.title, 2)


@given(st.binary() | st.text().map(str.encode), st.sampled_from(AWKWARD), st.booleans())
def test_files_travel_byte_for_byte(content, name, edited):
    file = Source(name, content, edited)
    scenario = Scenario("id3", file, {"test": file, "target": name, "classify": {name: name}})
    assert saved.follow(saved.link(scenario)).scenario == scenario


def test_a_document_keeps_the_defaults_of_the_release_that_wrote_it():
    written = json.loads(saved.dumps(Scenario("perceptron", PERCEPTRON.data, {"gain": 0.1})))
    assert (written["settings"], written["defaults"]["epochs"]) == ({"gain": 0.1}, 100)
    written["defaults"] |= {"epochs": 7, "threshold": 3, "gain": 2, "novelty": True}
    opened = saved.loads(json.dumps(written).encode(), "f").scenario
    assert opened.settings == {"gain": 0.1, "epochs": 7, "threshold": 3}


def test_a_document_needs_no_example():
    scenario = saved.loads(document(example="One that is gone"), "f").scenario
    assert (scenario.data, scenario.settings) == (PERCEPTRON.data, PERCEPTRON.settings)


def test_a_typing_mistake_is_kept_for_the_page_to_explain():
    mistaken = {"weights": "1, two", "gain": -1}
    assert saved.loads(document(settings=mistaken), "f").scenario.settings == mistaken


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"x,y\n1,2", "not valid JSON"),
        (b"[1]", "not work saved by"),
        (document(version=2, novelty=1), "version 2 .* upgrade"),
        (document(topic="svm"), 'no topic "svm"'),
        (document(step=0), '"step"'),
        (document(data=None), "no data"),
        (document(data="and.csv"), '"data"'),
        (document(data={"name": "a", "coding": "base64", "content": "?"}), "not base64"),
        (document(settings={"speed": 1}), 'no setting "speed"'),
        (document(settings={"test": "and.csv"}), '"test" cannot be'),
        (document(settings={"gain": [1]}), '"gain" cannot be'),
        (document(defaults={"epochs": [1]}), '"epochs" cannot be'),
        (document(settings={"ignore": "x1"}), '"ignore" cannot be'),
        (document(settings={"classify": ["a=1"]}), '"classify" cannot be'),
        (document(files={"gain": {"name": "a", "content": ""}}), '"gain" cannot be'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_document_is_explained(content, message):
    with pytest.raises(InputError, match=f"w.json cannot be opened: .*{message}"):
        saved.loads(content, "w.json")


@pytest.mark.parametrize("cut", [1, 2, 3, 4, 100])
def test_a_link_that_was_cut_short_says_so(cut):
    with pytest.raises(InputError, match="cut short"):
        saved.follow(saved.link(PERCEPTRON)[:-cut])


def test_a_link_may_not_unpack_past_the_limit():
    packed = base64.urlsafe_b64encode(zlib.compress(b" " * (50 * 2**20 + 10), 1)).decode()
    with pytest.raises(InputError, match="more than the limit"):
        saved.follow(f"work={packed}")


def test_large_data_has_no_link():
    rows = "\n".join(str(hash((i, 0.5))) for i in range(10_000))
    assert saved.link(Scenario("id3", Source("t.csv", rows.encode()), {})) is None


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from(list(get_topic("perceptron").settings.model_fields)), values, max_size=2))
def test_any_settings_open_and_save_again_or_raise_our_own_error(settings):
    try:
        scenario = saved.loads(document(settings=settings), "f").scenario
    except InputError:
        return
    assert saved.loads(saved.dumps(scenario), "f").scenario.key == scenario.key


STORED = Path(__file__).with_name("saved")
RESULTS = json.loads((STORED / "results.json").read_text("utf-8"))


def leaves(value, path=""):
    """A nested result as one flat mapping, which `approx` can compare."""
    if isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return {place: leaf for key, item in items for place, leaf in leaves(item, f"{path}/{key}").items()}
    return {path: value}


@pytest.mark.parametrize("name", RESULTS)
def test_work_saved_by_any_release_opens_with_the_same_result(name):
    scenario, step = saved.loads((STORED / name).read_bytes(), name)
    trace = run_of(scenario).trace
    then, now = leaves(RESULTS[name]), leaves(json.loads(json.dumps(trace.result.as_dict())))
    assert {place: now.get(place) for place in then} == pytest.approx(then, abs=1e-6)
    assert step < len(trace)


@pytest.mark.parametrize("name", topic_names())
def test_every_topic_has_a_stored_sample(name):
    assert any(Path(stored).stem == name for stored in RESULTS)


def test_every_setting_and_choice_that_a_link_may_hold_is_still_known():
    for name, settings in json.loads((STORED / "settings.json").read_text("utf-8")).items():
        options = {option.name: option for option in get_topic(name).settings.options()}
        for setting, form in settings.items():
            assert set(form.split()) <= {options[setting].kind, *options[setting].choices}, (name, setting)


def test_a_link_made_by_the_first_release_opens():
    assert saved.follow((STORED / "v1" / "link.txt").read_text().strip()) == saved.loads(
        (STORED / "v1" / "id3.json").read_bytes(), "id3.json"
    )
