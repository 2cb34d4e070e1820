"""Streamlit reads Markdown, colour codes and $formulas$ in labels and messages. Users' text must not be."""

import re

from simulator.panels.text import Sentence


def plain(text: object) -> str:
    """Markdown that shows exactly this text."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(str(text).splitlines()))
    # Links, emoji codes and arrows are found after the backslashes are gone, so an empty span breaks those up.
    return re.sub(r"(\\[:@]|www)(?=\S)|\\[-<>~](?=\\[-=>])", r"\g<0>:gray[]", escaped)


def marked(sentence: Sentence) -> str:
    """Markdown for a sentence, with its bold pieces in the accent colour."""
    return "".join(f":primary[{plain(text)}]" if i % 2 else plain(text) for i, text in enumerate(sentence.pieces))
