"""How two runs of a topic differ."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from simulator.data.errors import counted
from simulator.data.source import Source
from simulator.export.values import heading, setting_worded, worded
from simulator.panels.text import Sentence, say, shorten
from simulator.runs import Run

_MOST_RESULTS = 8
_ROOM = 36  # letters for one value


def differences(pinned: Run, now: Run) -> list[Sentence]:
    """A sentence on what went in, and one on what came out."""
    if pinned.scenario.key == now.scenario.key:
        return [say("This run is *pinned*. Now change a setting, the data or the example, and play both.")]
    return [_listed("Input", _inputs(pinned, now)), _listed("Result", _results(pinned, now), _MOST_RESULTS)]


class _Difference(NamedTuple):
    name: str
    text: str


def _listed(title: str, found: Iterator[_Difference], most: int = 100) -> Sentence:
    named = list(islice(found, most + 1))
    sentence = say("{title}:" if named else "{title}: the same.", title=title)
    for name, text in named[:most]:
        sentence = sentence.then(say("*{name}* {text}", name=name, text=text if text.endswith("…") else f"{text}."))
    return sentence.then(say("And more.")) if len(named) > most else sentence


def _inputs(pinned: Run, now: Run) -> Iterator[_Difference]:
    old, new = pinned.scenario.data, now.scenario.data
    if (old and old.content) != (new and new.content):
        yield _Difference("Data", _edits(old, new))
    for option in now.view.settings.options():
        before, after = (getattr(run.view.settings, option.name) for run in (pinned, now))
        if before == after:
            continue
        if option.kind == "file":
            yield _Difference(option.look.label, _edits(before, after))
        elif before and after and isinstance(after, tuple | Mapping):
            yield from islice(_within(option.look.label, before, after), 2)
        else:
            yield _changed(option.look.label, setting_worded(option, before), setting_worded(option, after))


def _edits(old: Source | None, new: Source | None) -> str:
    if old is None or new is None or old.name != new.name:
        return f"{worded(old)} → {worded(new)}"
    before, after = (Counter(data.content.removeprefix(b"\xef\xbb\xbf").splitlines()) for data in (old, new))
    gone, added = (before - after).total(), (after - before).total()
    changed = min(gone, added)
    counts = {"changed": changed, "added": added - changed, "removed": gone - changed}
    return ", ".join(f"{counted(count, 'line')} {how}" for how, count in counts.items() if count) or "rearranged"


def _results(pinned: Run, now: Run) -> Iterator[_Difference]:
    before, after = ({"steps": len(run.trace), **run.trace.result.as_dict()} for run in (pinned, now))
    # Single numbers and words say the most, so they come first.
    for key in sorted(before | after, key=lambda key: isinstance(after.get(key), list | dict)):
        yield from islice(_within(heading(key), before.get(key), after.get(key)), 2)


def _within(name: str, before: Any, after: Any) -> Iterator[_Difference]:
    if before == after:
        return
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        for key in filter(after.__contains__, before):
            yield from _within(f"{name} › {shorten(str(key), 16)}", before[key], after[key])
        if before.keys() != after.keys():
            yield _changed(name, _only_in(before, after), _only_in(after, before))
    elif all(isinstance(value, list | tuple) for value in (before, after)) and (_long(before) or _long(after)):
        if len(before) != len(after):
            yield _changed(name, counted(len(before), "item"), counted(len(after), "item"))
        else:
            unlike = sum(old != new for old, new in zip(before, after, strict=True))
            yield _Difference(name, f"{unlike:,} of {len(after):,} changed")
    elif worded(before) != worded(after):
        yield _changed(name, worded(before), worded(after))


def _long(items: Sequence[Any]) -> bool:
    return len(items) > 8 or len(worded(items)) > _ROOM


def _only_in(one: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    return ", ".join(str(key) for key in one if key not in other) or "none"


def _changed(name: str, before: str, after: str) -> _Difference:
    return _Difference(name, f"{shorten(before, _ROOM)} → {shorten(after, _ROOM)}")
