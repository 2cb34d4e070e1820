"""The BIF format, with labelled rows or the older `table` lists."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count, product
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
from lark import Lark, Token, Tree, UnexpectedInput

from simulator import progress
from simulator.bayesian.declared import Declared, probabilities
from simulator.bayesian.network import Network, find_state
from simulator.data.errors import InputError, counted, listing, quoted

_GRAMMAR = r"""
start: ((network | variable | probability) ";"?)*
network: "network" TEXT? "{" PROPERTY* "}"
variable: "variable" TEXT "{" (type | PROPERTY)* "}"
type: "type" "discrete" "[" /\d{1,9}/ "]" "{" TEXT "}" ";"?
probability: "probability" "(" TEXT ")" "{" (row | table | default | PROPERTY)* "}"
row: "(" TEXT ")" TEXT ";"
table: ("table" | "(" ")") TEXT ";"
default: "default" TEXT ";"
PROPERTY: /property\b("[^"\n]*"|[^;])*+;/
TEXT: /("[^"\n]*"|[^{}();"\s])("[^"\n]*"|[^{}();"]+)*/
%ignore /\s+/
"""
_COMMENT = re.compile(r'("[^"\n]*")|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_WORD = re.compile(r'"[^"]*"|[^\s,|"]+|[,|]')
# What other programs would misread in a name: punctuation, a comment, or a keyword before what looks like a number.
_UNSAFE = re.compile(r'[^\S ]|^ | $|[\x00-\x1f,;(){}\[\]|"\\]|/(?=[/*])|(?:(?<=table)|(?<=default))(?= *[-+.\deE])')
_NAMES = "property names = "  # the true names of a variable and its states, where some had to be written otherwise


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def read_bif(text: str) -> Network:
    text = re.sub(r"\r\n?", "\n", text)
    text = _COMMENT.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), text)
    try:
        blocks: list[Any] = _parser().parse(text).children
    except UnexpectedInput as problem:
        if getattr(problem, "token", None) == "":
            raise InputError("The file ends in the middle of a block. Is a } or ; missing?") from None
        line = text.split("\n")[problem.line - 1].strip()
        raise InputError(
            f"Line {problem.line}, {quoted(line)}, is not valid BIF. Check it and the one before."
        ) from None
    variables = [block for block in blocks if block.data == "variable"]
    declared = Declared([_declaration(block) for block in variables])
    for done, block in enumerate(blocks):
        if block.data == "probability":
            _fill(declared, *block.children)
            progress.report(done / len(blocks))
    return _with_true_names(declared.network(), variables)


def _declaration(block: Tree[Any]) -> tuple[str, list[str]]:
    name, types = " ".join(_names(str(block.children[0]))), list(block.find_data("type"))
    if len(types) != 1:
        raise InputError(f"The variable {quoted(name)} needs one line such as: type discrete [ 2 ] {{ yes, no }};")
    size, listed = map(str, types[0].children)
    states = _names(listed, int(size))
    if len(states) != int(size):
        raise InputError(
            f"The variable {quoted(name)} declares {counted(int(size), 'state')}, but lists {listing(states)}."
        )
    return name, states


def _names(text: str, expected: int = 0) -> list[str]:
    """Names stand between commas and may then hold spaces. In older files they stand between spaces."""
    groups: list[list[str]] = [[]]
    for word in _WORD.findall(text):
        if word in ",|":
            groups.append([])
        else:
            groups[-1].append(word.strip('"'))
    words = [word for group in groups for word in group]
    spaced = len(words) == expected or (len(groups) == 1 and expected != 1)
    return words if spaced else [" ".join(group) for group in groups if group]


def _fill(declared: Declared, head: Token, *entries: Any) -> None:
    family = _names(head, 1)
    child, *parents = (family if declared.states.keys() >= set(family) else _names(head)) or [""]
    table, default = declared.table(child, parents), None
    for entry in entries:
        if isinstance(entry, Token):
            continue
        *labels, numbers = entry.children
        place = f"Line {numbers.line}, in the table of {quoted(child)},"
        if entry.data == "default":
            default = probabilities(numbers, table.shape[-1], place)
            continue
        # Without labels, the child's state varies slowest.
        part = table[_row(declared, parents, labels[0], place)] if labels else np.moveaxis(table, -1, 0)
        if not np.isnan(part).all():
            raise InputError(f"{place} gives a row for the second time.")
        part[...] = probabilities(numbers, part.size, place).reshape(part.shape)
    lacking = np.isnan(table[..., 0])
    if default is not None:
        table[lacking] = default
    elif lacking.any():
        first = zip(parents, np.argwhere(lacking)[0], strict=True)
        row = ", ".join(f"{parent} = {declared.states[parent][state]}" for parent, state in first)
        raise InputError(f"The table of {quoted(child)} has no row{row and f' for {row}'}.")


def _row(declared: Declared, parents: list[str], text: str, place: str) -> tuple[int, ...]:
    labels = _names(text, len(parents))
    if len(labels) != len(parents):
        raise InputError(f"{place} has {counted(len(labels), 'label')} for {counted(len(parents), 'parent')}.")
    try:
        return tuple(find_state(p, declared.states[p], label) for p, label in zip(parents, labels, strict=True))
    except InputError as problem:
        raise InputError(f"{place} has a wrong label. {problem}") from None


def _with_true_names(network: Network, blocks: list[Tree[Any]]) -> Network:
    true = {variable.name: [variable.name, *variable.states] for variable in network.variables}
    for name, block in zip(network.names, blocks, strict=True):
        for line in block.children[1:]:
            names = line[len(_NAMES) : -1].split() if isinstance(line, Token) and line.startswith(_NAMES) else []
            if len(names) == len(true[name]):
                true[name] = [unquote(word) for word in names]
    return Network(
        tuple(
            replace(v, name=true[v.name][0], states=(*true[v.name][1:],), parents=(*(true[p][0] for p in v.parents),))
            for v in network.variables
        )
    )


def write_bif(network: Network) -> str:
    return "\n".join(_lines(network)) + "\n"


def _lines(network: Network) -> Iterator[str]:
    names = _written(network.names, spaces=False, identity=str.casefold)
    states = [_written(variable.states, spaces=len(variable.states) > 1) for variable in network.variables]
    yield "network unknown {\n}"
    for v, variable in enumerate(network.variables):
        yield f"variable {names[v]} {{\n  type discrete [ {len(states[v])} ] {{ {', '.join(states[v])} }};"
        true = [variable.name, *variable.states]
        if [word.strip('"') for word in (names[v], *states[v])] != true:
            yield f"  {_NAMES}{' '.join(quote(name, safe='') for name in true)};"
        yield "}"
    for *parents, v in network.families:
        yield f"probability ( {names[v]}{' | ' * bool(parents)}{', '.join(names[p] for p in parents)} ) {{"
        for labels, row in zip(product(*(states[p] for p in parents)), network[v].rows.tolist(), strict=True):
            start = f"({', '.join(labels)})" if parents else "table"
            yield f"  {start} {', '.join(map(repr, row))};"
        yield "}"


def _written(names: Sequence[str], spaces: bool, identity: Callable[[str], str] = str) -> list[str]:
    """Names that other programs can read, and can tell apart by their `identity`."""
    taken, written = set(), []
    for name in names:
        safe = _UNSAFE.sub("_", name if spaces else name.replace(" ", "_"))
        safe = next(new for n in count(1) if identity(new := f"{safe}_{n}" if n > 1 else safe) not in taken)
        taken.add(identity(safe))
        written.append(f'"{safe}"' if " " in safe else safe)
    return written
