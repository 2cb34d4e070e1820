"""What all panels share."""

from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, ClassVar, NamedTuple

# What one frame says about one panel. It never depends on the frame before: whatever it leaves out is as first
# drawn. Any change may also have a "title" and a "caption".
Change = dict[str, Any]


class Key(NamedTuple):
    """An entry of a legend."""

    label: str
    colour: str
    mark: str = "■"


@dataclass(frozen=True)
class Panel:
    """The part of a panel that is drawn once. Its fields go to the player's module of the same kind."""

    kind: ClassVar[str]
    id: str
    title: str
    _: KW_ONLY
    caption: str = ""  # a line under the picture that says how to read or use it
    grow: float = 1  # its share of the column's height; 0 is as much as its content needs
    tools: tuple[str, ...] = ()  # what a click can mean; the user picks one
    legend: tuple[Key, ...] = ()

    def spec(self) -> dict[str, Any]:
        spec = {field.name: getattr(self, field.name) for field in fields(self)}
        return spec | {"kind": self.kind, "legend": [key._asdict() for key in self.legend]}


class Column(NamedTuple):
    width: float  # a share of the player's width
    panels: list[Panel]
