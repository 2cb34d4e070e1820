from dataclasses import replace
from itertools import pairwise

import numpy as np

from simulator.data.dataset import Dataset
from simulator.data.errors import InputError, counted, quoted
from simulator.data.reader import Data
from simulator.data.samples import samples
from simulator.data.targets import Targets, class_targets, numeric_targets
from simulator.nets.backprop import HIDDEN_LAYERS, WEIGHTS, Backprop, Layer, Net, Step, backprop
from simulator.nets.descent import Rule
from simulator.numeric import Floats
from simulator.topics.backprop import Settings
from simulator.topics.common.neural import positive_class
from simulator.trace import Trace

_LARGEST = 1e300  # of an input, so that a plot around the rows has a finite size


def run(data: Data, settings: Settings) -> Trace[Step, Backprop]:
    dataset, targets = _numbers(data, settings) if settings.outputs else _classes(data, settings)
    inputs, random = samples(dataset, settings.scale), np.random.default_rng(settings.seed)
    _refuse_vast(dataset)
    start = _start([len(inputs.names), *_hidden(settings), len(targets.names)], settings, random)
    shuffle = int(random.integers(2**62)) if settings.order == "random" else -1
    rule = Rule(settings.gain, settings.momentum, not settings.fixed_thresholds, shuffle)
    trace = backprop(inputs, targets, start, rule, settings.epochs, settings.classify)
    _ = trace.result.error  # refuses a net whose last change made it overflow
    advice = [f"{inputs.scaling_advice} Try --scale."] if inputs.scaling_advice else []
    return replace(trace, notes=[*trace.notes, *advice])


def _classes(data: Data, settings: Settings) -> tuple[Dataset, Targets]:
    dataset = settings.dataset(data, symbolic=False)
    one_each = len(dataset.classes) > 2 and settings.positive is None
    return dataset, class_targets(dataset, None if one_each else positive_class(dataset, settings.positive))


def _numbers(data: Data, settings: Settings) -> tuple[Dataset, Targets]:
    if settings.target or settings.positive:
        offers = {"Use the outputs": {"target": None, "positive": None}, "Use the class": {"outputs": None}}
        raise InputError("Give --outputs or a class (--target, --positive), not both.", offers)
    table = settings.table(data)
    names = [table.find(name, "outputs").name for name in settings.outputs]
    if any(table.find(name, "categorical").name in names for name in settings.categorical):
        offers = {"Learn a class instead": {"outputs": None}}
        raise InputError("The columns in --outputs must be numbers, so they cannot be --categorical.", offers)
    as_numbers = settings.model_copy(update={"numeric": (*settings.numeric, *names)})
    return numeric_targets(as_numbers.dataset(table, symbolic=False, needs_class=False), names)


def _refuse_vast(dataset: Dataset) -> None:
    for data in filter(None, (dataset, dataset.test)):
        for column in data.attributes:
            if (sizes := np.abs(column.data)).max() > _LARGEST:
                raise InputError(
                    f"{data.table.name}, row {data.rows[sizes.argmax()] + 1}, column {quoted(column.name)}: "
                    f"numbers beyond {_LARGEST:g} would overflow."
                )


def _hidden(settings: Settings) -> tuple[int, ...]:
    hidden = () if settings.hidden == (0,) else settings.hidden
    HIDDEN_LAYERS.check(len(hidden), "--hidden")
    if min(hidden, default=1) < 1:
        raise InputError(f"--hidden has a layer of {min(hidden)} nodes. Each needs at least 1; a lone 0 means none.")
    return hidden


def _start(sizes: list[int], settings: Settings, random: np.random.Generator) -> Net:
    shapes = list(pairwise(sizes))
    WEIGHTS.check(sum(m * (n + 1) for n, m in shapes), "This net", "Ask for fewer --hidden nodes.")
    if settings.start_weight is not None and settings.weights:
        offers = {"Use the list": {"start_weight": None}, "Use one weight for all": {"weights": None}}
        raise InputError("Give --weights or --start-weight, not both.", offers)

    def drawn(n: int, m: int) -> Layer:
        if settings.start_weight is not None:
            return Layer(np.full((m, n), settings.start_weight), np.zeros(m))
        # Smaller where many inputs add up; two decimals, so that the start on screen is exactly the one used.
        most = round(100 * min(1, 2 / n**0.5))
        return Layer(*(random.integers(-most, most + 1, shape) / 100 for shape in ((m, n), (m,))))

    def typed(name: str, given: tuple[float, ...] | None, parts: tuple[Floats, ...]) -> tuple[Floats, ...]:
        if not given:
            return parts
        counts = [part.size for part in parts]
        if len(given) != sum(counts):
            raise InputError(
                f"--{name} has {counted(len(given), 'number')}, but a {'-'.join(map(str, sizes))} net needs "
                f"{sum(counts):,}: {' + '.join(map(str, counts))}, layer by layer.",
                {"Start from random weights": {"weights": None, "thresholds": None}},
            )
        pieces = np.split(np.array(given), np.cumsum(counts)[:-1])
        return tuple(piece.reshape(part.shape) for piece, part in zip(pieces, parts, strict=True))

    weights, thresholds = zip(*(drawn(n, m) for n, m in shapes), strict=True)
    weights, thresholds = (
        typed("weights", settings.weights, weights),
        typed("thresholds", settings.thresholds, thresholds),
    )
    return Net.of(list(map(Layer, weights, thresholds)))
