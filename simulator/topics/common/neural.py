"""Settings and wording that the neural topics share."""

from typing import Literal, get_args

from simulator.data.dataset import Dataset
from simulator.data.errors import InputError, listing, quoted
from simulator.data.samples import usual_positive
from simulator.topics.settings import Look, Number, Settings, setting

Function = Literal["hard-limiter", "threshold-logic", "sigmoid"]
FUNCTIONS: tuple[Function, ...] = get_args(Function)


class Scaled(Settings):
    scale: bool = setting(
        False, "Standardise each input by its mean and population deviation.", Look("Scale the inputs", "more")
    )


class Levels(Settings):
    levels: Literal["bipolar", "binary"] = setting(
        "bipolar", "The hard limiter's outputs: bipolar is +1 and −1, binary is 1 and 0.", Look("Outputs", "textbook")
    )

    @property
    def low(self) -> float:
        return -1.0 if self.levels == "bipolar" else 0.0


class Limiter(Levels):
    at_zero: Literal["high", "low"] = setting(
        "high", "The hard limiter's output when net is exactly 0.", Look("Output at net = 0", "textbook")
    )

    @property
    def value_at_zero(self) -> float:
        return 1.0 if self.at_zero == "high" else self.low


class Transferring(Limiter):
    function: Function = setting(
        "hard-limiter", "The transfer function f of a node that names no other.", Look("Transfer function")
    )
    ceiling: Number = setting(
        1.0, "The value at which threshold logic saturates.", Look("Threshold logic's ceiling", "textbook"), gt=0
    )

    @property
    def variants(self) -> tuple[float, float, float]:
        """What a `Transfer` needs besides its name."""
        return self.low, self.value_at_zero, self.ceiling


class Biased(Settings):
    bias: bool = setting(
        False,
        "Show a bias b = −t in place of the threshold t. Only the display changes: you still type t.",
        Look("Show a bias b = −t", "textbook"),
    )

    def offset(self, threshold: float) -> tuple[str, float]:
        """The symbol and the value to show for a threshold."""
        return ("b", -threshold) if self.bias else ("t", threshold)


def positive_class(data: Dataset, wanted: str | None) -> int:
    """The index of the class that one output node should say yes to."""
    classes = data.classes
    if wanted is None:
        if len(classes) > 2:
            raise InputError(
                f"There are {len(classes)} classes ({listing(classes)}), and one node separates only two. "
                "Name one with --positive, to learn it against the rest.",
                assume={"positive": classes[0]},
            )
        return usual_positive(classes)
    for same in (str, str.casefold):
        if same(wanted) in (spelled := list(map(same, classes))):
            return spelled.index(same(wanted))
    raise InputError(
        f"--positive: there is no class {quoted(wanted)}. The classes are {listing(classes)}.",
        {"Choose the positive class for me": {"positive": None}},
    )
