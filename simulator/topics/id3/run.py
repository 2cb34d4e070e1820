from simulator.data.reader import Data
from simulator.symbolic.id3 import Step, id3
from simulator.symbolic.tree import Tree
from simulator.topics.id3 import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Tree]:
    dataset = settings.dataset(data, symbolic=True)
    at_root = [f"={dataset.table.find(settings.root, 'root').name}"] if settings.root else []
    return id3(dataset, [*at_root, *settings.split], settings.classify)
