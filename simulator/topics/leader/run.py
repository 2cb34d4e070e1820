from simulator.clustering.leader import Clustering, Step, leader
from simulator.data.reader import Data
from simulator.topics.leader import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Clustering]:
    seed = settings.seed if settings.order == "random" else None
    return leader(settings.samples(data), settings.radius, seed, settings.classify)
