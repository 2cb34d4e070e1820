"""A worked solution as Markdown, with formulas between $$."""

import re
from collections.abc import Iterable
from textwrap import indent

from simulator.export.solution import Block, Grid, Heading, Items, Listing, one_line
from simulator.panels.formula import Formula
from simulator.panels.text import Sentence


def markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks)) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {_text(text)}"
        case Sentence(pieces):
            return "".join(f"**{_text(piece)}**" if i % 2 and piece else _text(piece) for i, piece in enumerate(pieces))
        case Formula():
            # An empty group is nothing to LaTeX, and keeps a reader without formulas from finding a tag or a link.
            return "$$\n" + re.sub(r"<(?=\S)|\](?=\()", r"\g<0>{}", one_line(block)) + "\n$$"
        case Items(items):
            return "\n".join(indent(_block(item), "    " if isinstance(item, Items) else "- ") for item in items)
        case Grid(rows):
            header, *body = (f"| {' | '.join(map(_text, row))} |" for row in rows)
            return "\n".join([header, "|---" * len(rows[0]) + "|", *body])
        case Listing(lines):
            return "\n".join(f"    {line}" for line in lines)


def _text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|$&~#]", r"\\\g<0>", re.sub(r"\s+", " ", text))
