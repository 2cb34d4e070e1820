"""Every topic's examples as a static site."""

from collections.abc import Iterator
from html import escape

from simulator.export.bundle import player_script, plotly_script, style_sheet
from simulator.export.html import document, given, page_heading, playable, player_page
from simulator.export.lecture import lecture_map
from simulator.export.thumbnail import thumbnail
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics.topic import Example, Topic


def site_files(topics: list[Topic]) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. Links are relative, so the site may stand in any folder."""
    yield "player.js", player_script().encode()
    yield "plotly.js", plotly_script()
    style = f"<style>{style_sheet('standalone.css')}</style>"
    yield "index.html", document("Learning simulator", style + lecture_map(lambda name: f"{name}.html")).encode()
    for topic in topics:
        yield f"thumbnails/{topic.name}.svg", thumbnail(topic.name).encode()
        for example in topic.examples:
            run = run_of(Scenario.of(topic, example))
            page = player_page(topic, run.view, playable(run.view), _top(topic, example) + given(run), scripts_at="")
            yield _page(topic, example), page.encode()


def _page(topic: Topic, example: Example) -> str:
    number = topic.examples.index(example) + 1
    return f"{topic.name}.html" if number == 1 else f"{topic.name}-{number}.html"


def _top(topic: Topic, shown: Example) -> str:
    links = "".join(
        f'<a href="{_page(topic, example)}"{" aria-current=page" * (example is shown)}>{escape(example.title)}</a>'
        for example in topic.examples
    )
    heading = page_heading(topic, '<a href="index.html">Map of the lecture</a>')
    return f'{heading}<nav aria-label="Examples">{links}</nav><p class="note">{escape(shown.note)}</p>'
