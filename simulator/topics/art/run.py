from simulator.clustering.art import Categories, Step, art
from simulator.clustering.resonance import Rule
from simulator.data.patterns import typed_bits
from simulator.data.reader import Data
from simulator.topics.art import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Categories]:
    patterns = settings.patterns(data)
    case = typed_bits(settings.classify, patterns.size, "classify") if settings.classify else None
    return art(patterns, Rule.of(settings.vigilance, settings.nodes, settings.choice), settings.passes, case)
