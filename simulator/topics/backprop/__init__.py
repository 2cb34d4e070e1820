from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from simulator.data.reader import Data
from simulator.data.table import Table
from simulator.topics.backprop.examples import EXAMPLES
from simulator.topics.common.neural import Biased, Scaled
from simulator.topics.common.tables import ClassifierSettings
from simulator.topics.settings import Integers, Look, Names, Number, Numbers, setting
from simulator.topics.topic import Topic


class Settings(Biased, Scaled, ClassifierSettings):
    hidden: Integers = setting(
        (4,), "The nodes in each hidden layer, such as 4,3. With 0 there is none.", Look("Hidden layers", blank="4")
    )
    gain: Number = setting(0.5, "The gain h: how far one row moves the weights.", Look("Gain h", step=0.1), gt=0)
    epochs: int = setting(500, "The number of passes over the rows.", Look("Epochs", step=100), ge=1, le=100_000_000)
    order: Literal["file", "random"] = setting(
        "file", "The order of the rows: as in the file, or shuffled for each epoch.", Look("Order of the rows", "more")
    )
    positive: str | None = setting(
        None,
        "The class with d = 1 at a single output. By default, of two classes, the one spelled +, 1, yes or true, "
        "else the first row's; more classes get an output each.",
        Look("Positive class", "more", of_data=True, pick="classes", blank="Automatic"),
    )
    weights: Numbers | None = setting(
        None,
        "The starting weights: layer by layer, node by node, input by input.",
        Look("Starting weights", "textbook", of_data=True, blank="Random"),
    )
    thresholds: Numbers | None = setting(
        None,
        "The starting thresholds: layer by layer, node by node. For a bias b, type −b.",
        Look("Starting thresholds", "textbook", of_data=True, blank="Random"),
    )
    start_weight: Number | None = setting(
        None,
        "Start with every weight at this number, and every threshold at 0.",
        Look("One weight for all", "textbook", of_data=True, blank="No"),
    )
    outputs: Names = setting(
        (),
        "Columns of desired outputs from 0 to 1, in place of a class.",
        Look("Output columns", "textbook", of_data=True, pick="columns", blank="Use the class"),
    )
    momentum: Number = setting(
        0.0, "The share α of each last change that is added to the next.", Look("Momentum α", "textbook"), ge=0, lt=1
    )
    digits: int = setting(
        4, "The decimals shown in the working. Nothing is computed rounded.", Look("Decimals", "textbook"), ge=2, le=12
    )
    fixed_thresholds: bool = setting(
        False, "Keep the thresholds as they start, and learn only the weights.", Look("Fixed thresholds", "textbook")
    )

    def table(self, data: Data) -> Table:
        """Output columns overrule the class that a file declares."""
        table = super().table(data)
        return replace(table, target=None) if self.outputs else table

    @classmethod
    def choices(cls, data: Data | None, values: Mapping[str, Any]) -> dict[str, list[str]]:
        no_class: dict[str, list[str]] = {"target": [], "classes": []} if values.get("outputs") else {}
        return super().choices(data, values) | no_class


TOPIC = Topic(
    "backprop",
    "Back-propagation",
    "Send each error back through the layers, and move every weight by its share of the blame.",
    (0, 40),
    Settings,
    EXAMPLES,
)
