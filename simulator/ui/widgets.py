"""A widget for each declared setting."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from simulator.data.errors import InputError
from simulator.data.source import Source
from simulator.numeric import exact_text
from simulator.panels.text import subscript
from simulator.panels.view import Edit
from simulator.topics.settings import Option, Place
from simulator.ui.binding import bound
from simulator.ui.text import plain
from simulator.ui.work import Work

Choices = Mapping[str, list[str]]
_MOST_CHOICES = 5000
_MOST_SLIDERS = 6
_REACHES = (2.0, 10.0, 100.0, 1000.0)  # a slider spans the first of these that holds the numbers


def setting_widgets(work: Work, place: Place) -> None:
    options = [option for option in work.topic.settings.options() if option.look.place == place]
    picking = any(option.look.pick for option in options)
    choices = work.topic.settings.choices(work.scenario.data, work.scenario.settings) if picking else {}
    for option in options:
        setting_widget(work, option, choices)


def setting_widget(work: Work, option: Option, choices: Choices) -> None:
    look, value = option.look, work.scenario.settings.get(option.name, option.default)

    def showing(shown: Any, stored: Callable[[Any], Any] = lambda new: new) -> dict[str, Any]:
        binding = bound(work.key(option.name), shown, lambda new: work.set({option.name: stored(new)}))
        return {"label": look.label, "help": plain(option.help), **binding}

    if option.kind == "file":
        _file(work, option, value)
    elif look.pick and option.kind == "list":
        names = _with(choices.get(look.pick, []), *value)
        st.multiselect(options=names, placeholder=look.blank, select_all=False, **showing(list(value)))
    elif look.pick:
        # A setting left to its default shows what the default comes to, where the choices tell.
        value = value or next(iter(choices.get(option.name, [])), None)
        names = [""] * bool(look.blank) + _with(choices.get(look.pick, []), value)
        shown = showing(value or ("" if look.blank else None), lambda new: new or None)
        st.selectbox(options=names, format_func=lambda name: name or look.blank, **shown)
    elif option.kind == "switch" and option.default is None:
        answers = {look.blank: None, "Yes": True, "No": False}
        st.selectbox(options=answers, **showing({v: k for k, v in answers.items()}[value], answers.get))
    elif option.kind == "switch":
        st.checkbox(**showing(value))
    elif option.kind == "choice":
        names = [look.blank] * (option.default is None) + list(option.choices)
        shown = showing(value or look.blank, lambda new: new if new in option.choices else None)
        st.selectbox(options=names, format_func=lambda name: name.replace("-", " ").capitalize(), **shown)
    elif option.kind == "integer":
        st.number_input(value=None, step=int(look.step or 1), placeholder=look.blank, **showing(value))
    elif option.kind == "number":
        shown = showing(None if value is None else float(value), lambda new: new and float(f"{new:.15g}"))
        # The step's type is the widget's: with a whole step it would cut 0.5 to 0.
        st.number_input(value=None, step=float(look.step or 0.1), format="%g", placeholder=look.blank, **shown)
    else:
        st.text_input(placeholder=look.blank, **showing(_typed(value), lambda new: new.strip() or None))
    if look.slider:
        _sliders(work, option)


def upload(label: str, key: str, receive: Callable[[Source], None], work: Work, **more: Any) -> None:
    """A file chooser that hands the file over and empties itself, so that the same file can come again."""
    turn = st.session_state.setdefault(f"{key}-turn", 0)

    def received() -> None:
        if file := st.session_state[f"{key}-{turn}"]:
            st.session_state[f"{key}-turn"] += 1
            with work.refusing():
                receive(Source(file.name, file.getvalue()))

    st.file_uploader(label, key=f"{key}-{turn}", on_change=received, **more)


def _sliders(work: Work, option: Option) -> None:
    """Moving one goes to the last step, where its whole effect shows."""
    try:
        typed = work.topic.settings.parse({option.name: work.scenario.settings.get(option.name)})
    except InputError:
        return  # the message is at the top of the page
    several, value = option.kind == "list", getattr(typed, option.name)
    values = list(value) if several else [value]
    reach = next((reach for reach in _REACHES if all(abs(number) <= reach for number in values)), None)
    if reach is None or len(values) > _MOST_SLIDERS:
        return

    def move(index: int, new: float) -> None:
        moved = [*values[:index], round(new, 9), *values[index + 1 :]]
        work.edit(Edit(settings={option.name: moved if several else moved[0]}, go_to=-1))

    with st.container(gap=None):
        for i, number in enumerate(values):
            symbol = option.look.slider + subscript(i + 1) * several
            binding = bound(work.key(f"{option.name}-slider-{i}"), number, partial(move, i))
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.text(symbol, width=20)
                st.slider(symbol, -reach, reach, step=reach / 40, format="%g", label_visibility="collapsed", **binding)


def _file(work: Work, option: Option, value: Source | None) -> None:
    if value is None:
        label, key = option.look.label, work.key(option.name)
        upload(label, key, lambda file: work.set({option.name: file}), work, help=plain(option.help))
    else:
        st.button(f"Remove {plain(value.name)}", on_click=work.set, args=({option.name: None},))


def _with(names: list[str], *chosen: str | None) -> list[str]:
    """A choice that the data no longer has stays listed, since the error message speaks of it."""
    return list(dict.fromkeys([*names[:_MOST_CHOICES], *filter(None, chosen)]))


def _typed(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(item if isinstance(item, str) else exact_text(item) for item in value)
    return "" if value is None else str(value)
