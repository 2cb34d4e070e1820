from simulator.data.reader import Data
from simulator.symbolic.comparison import Comparison, Step, compare
from simulator.topics.aq.run import run as run_aq
from simulator.topics.id3.run import run as run_id3
from simulator.topics.side_by_side import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Comparison]:
    tree, rules = run_id3(data, settings), run_aq(data, settings)
    return compare(tree.result, rules.result, settings.seed, tree.nbytes + rules.nbytes, settings.classify)
