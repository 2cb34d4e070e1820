"""The settings that leader clustering and Kohonen maps share."""

from collections.abc import Mapping
from typing import Any

from simulator.data.reader import Data
from simulator.data.samples import Samples, samples
from simulator.topics.common.neural import Scaled
from simulator.topics.common.tables import Seeded, TableSettings
from simulator.topics.settings import Look, Pairs, setting


class PointSettings(Scaled, Seeded, TableSettings):
    """For topics that take each row as a point, and need no class."""

    target: str | None = setting(
        None,
        "A class column, which only colours the picture. By default a last column that is not numeric.",
        Look("Class column", of_data=True, pick="columns", blank="Automatic"),
    )
    classify: Pairs | None = setting(
        None, "One value of a new case to place after learning.", Look("New case", "own", of_data=True)
    )

    def samples(self, data: Data) -> Samples:
        return samples(self.dataset(data, symbolic=False, needs_class=False), self.scale)

    @classmethod
    def choices(cls, data: Data | None, values: Mapping[str, Any]) -> dict[str, list[str]]:
        """The last column is not the class just because it is last."""
        return {key: names for key, names in super().choices(data, values).items() if key != "target"}
