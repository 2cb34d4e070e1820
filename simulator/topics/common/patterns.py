"""The settings of every topic that reads patterns of bits."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import numpy as np
from pydantic import BeforeValidator

from simulator.data.limits import Limit
from simulator.data.patterns import Patterns, read_patterns, typed_bits, with_noise
from simulator.data.reader import Data, Format
from simulator.numeric import Bools
from simulator.topics.common.tables import FileSettings, Seeded
from simulator.topics.settings import Look, Names, setting

PROBE_NOISE = 0.15
MEMORIES = Limit(2_000, "patterns")


def _as_text(value: Any) -> Any:
    """Python may give an array or a grid, of numbers or of truth values."""
    return (
        [str(bit) for bit in np.asarray(value, object).flat] if isinstance(value, list | tuple | np.ndarray) else value
    )


Bits = Annotated[Names, BeforeValidator(_as_text)]  # as typed; `typed_bits` reads them


class PatternSettings(FileSettings):
    off: ClassVar[int] = -1  # how the editor writes a bit that is off
    painted: ClassVar[str | None] = None  # a `Bits` setting that the editor shows beside the patterns

    ignore: Names = setting((), "Columns to leave out.", Look("Ignore columns", "reading", of_data=True, blank="None"))
    width: int | None = setting(
        None,
        "The pixels in each row of a pattern's picture. By default a short one is a row, a long one nearly square.",
        Look("Pixels in a row", "reading", of_data=True, blank="Automatic"),
        ge=1,
    )

    @classmethod
    def patterns_of(cls, data: Data, values: Mapping[str, Any]) -> Patterns:
        """The patterns alone, whatever is wrong with the other settings."""
        return PatternSettings.parse({name: values.get(name) for name in PatternSettings.model_fields}).patterns(data)

    @classmethod
    def painted_bits(cls, patterns: Patterns, values: Mapping[str, Any]) -> Bools:
        """What the `painted` setting comes to, whatever is wrong with the others. Blank if it is not set."""
        name = cls.painted or ""
        cells = getattr(cls.parse({name: values.get(name)}), name)
        return typed_bits(cells, patterns.size, name) if cells else np.zeros(patterns.size, np.bool_)

    @classmethod
    def written(cls, bits: Bools) -> str:
        """Bits as the value of a setting."""
        return ", ".join(np.where(bits, "1", str(cls.off)).tolist())

    def patterns(self, data: Data) -> Patterns:
        return read_patterns(data, Format(*(getattr(self, name) for name in Format._fields)), self.width, self.ignore)


class ProbeSettings(Seeded, PatternSettings):
    """For memories: the pattern to recall from."""

    painted = "probe"

    probe: Bits | None = setting(
        None,
        f"The bits to start from. By default the first pattern, with {PROBE_NOISE:.0%} of its bits flipped.",
        Look("Probe", "own", of_data=True, blank="The first pattern, with noise"),
    )

    @classmethod
    def painted_bits(cls, patterns: Patterns, values: Mapping[str, Any]) -> Bools:
        return ProbeSettings.parse({name: values.get(name) for name in ("probe", "seed")}).probe_for(patterns)

    def probe_for(self, patterns: Patterns) -> Bools:
        if self.probe:
            return typed_bits(self.probe, patterns.size, "probe")
        return self.noisy(patterns.bits[0] if len(patterns) else np.ones(patterns.size, np.bool_))

    def noisy(self, bits: Bools) -> Bools:
        return with_noise(bits, PROBE_NOISE, np.random.default_rng(self.seed))
