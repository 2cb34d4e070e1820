from simulator.data.reader import Data
from simulator.symbolic.aq import RuleSet, aq
from simulator.symbolic.star import Step
from simulator.topics.aq import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, RuleSet]:
    dataset = settings.dataset(data, symbolic=True)
    return aq(dataset, settings.maxstar, settings.tests == "unequal", settings.seeds, settings.classify)
