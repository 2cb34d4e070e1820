"""Exported pages and the map, in a browser."""

import pytest
from playwright.sync_api import expect

from simulator.export.formats import FORMATS
from simulator.export.html import playable
from simulator.export.site import site_files
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from tests.browser.driver import Visitor
from tests.helpers import AWKWARD, every_example, run_text


@pytest.fixture
def reader(browser):
    """Someone with no server and no network. The test fails on any request that is not for a file."""
    reader = Visitor(browser, "")
    reader.context.set_offline(True)
    reader.files = []
    reader.page.on("request", lambda request: request.url.startswith("data:") or reader.files.append(request.url))
    yield reader
    reader.context.close()
    assert reader.faults == []


def open_export(reader, run, folder):
    path = folder / "run.html"
    path.write_text(FORMATS[".html"].write(run, None).text, "utf-8")
    reader.page.goto(path.as_uri())
    expect(reader.player).to_have_attribute("data-step", "0")
    return path


def sentence(run, step):
    return str(run.view.working(run.trace[step]).sentence)


@pytest.mark.parametrize("name", topic_names())
def test_the_exported_file_plays_with_no_server_and_no_request(reader, name, tmp_path):
    run = run_of(Scenario.of(get_topic(name)))
    path = open_export(reader, run, tmp_path)
    expect(reader.sentence).to_have_text(sentence(run, 0))
    reader.player.get_by_label("Speed").select_option("Max")
    reader.player.get_by_label("Step size").select_option("Every step" if reader.steps < 100 else "Key moments")
    reader.press("Play")
    reader.at(-1)
    expect(reader.sentence).to_have_text(sentence(run, -1))
    assert reader.files == [path.as_uri()]


def test_a_long_run_moves_between_the_steps_that_it_holds(reader, tmp_path):
    run = run_of(Scenario.of(*every_example()["perceptron: Iris: a million steps"]))
    held, note = playable(run.view)
    open_export(reader, run, tmp_path)
    expect(reader.page.get_by_text(note)).to_be_visible()
    after = next(index for index, step in enumerate(held) if step >= 500_000)
    reader.type("Go to", "500,001")
    reader.at(held[after])
    for name, index in [("Next step", after + 1), ("Previous step", after), ("Previous step", after - 1)]:
        reader.press(name)
        reader.at(held[index])
    expect(reader.sentence).to_have_text(sentence(run, held[after - 1]))


def test_users_text_stays_text(reader, tmp_path):
    run = run_text("id3", "</script><!--,class\n" + "".join(f"{text},{text}\n" for text in AWKWARD))
    open_export(reader, run, tmp_path)
    expect(reader.panel("rows")).to_contain_text("<img src=x onerror")


def test_the_site_is_walked_from_its_map(reader, tmp_path):
    for name, content in site_files([get_topic("perceptron")]):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    reader.page.route("**/thumbnails/*", lambda route: route.fulfill(path=tmp_path / "thumbnails/perceptron.svg"))
    reader.page.goto((tmp_path / "index.html").as_uri())
    reader.page.get_by_role("link", name="Single-layer perceptron").click()
    reader.page.get_by_role("link", name=get_topic("perceptron").examples[1].title, exact=True).click()
    expect(reader.page.locator("[data-step] .plot .point").first).to_be_visible()


def test_the_map_opens_a_page_and_the_menu_exports_its_run(visitor):
    visitor.page.goto(visitor.url)
    expect(visitor.page.locator(".lecture img")).to_have_count(len(topic_names()))
    visitor.page.locator(".lecture svg").get_by_role("link", name="ID3").click()
    expect(visitor.player).to_have_attribute("data-steps", "22")
    visitor.idle()
    visitor.press("Export")
    with visitor.page.expect_download() as saved:
        visitor.press("The worked solution in Markdown (.md)")
    assert saved.value.suggested_filename == "id3.md"
    assert "**Step 22.**" in saved.value.path().read_text("utf-8")
