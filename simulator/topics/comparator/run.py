from simulator.data.errors import InputError
from simulator.nets.comparator import Step, Tournament, comparator
from simulator.topics.comparator import Settings
from simulator.trace import Trace


def run(data: None, settings: Settings) -> Trace[Step, Tournament]:
    if not settings.inputs:
        raise InputError("--inputs is empty. Give at least one number.")
    return comparator(settings.inputs)
