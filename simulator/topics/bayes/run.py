from collections.abc import Iterator
from contextlib import contextmanager

from simulator.bayesian.files import read_network
from simulator.bayesian.questions import Answer, Question, ask
from simulator.bayesian.steps import Step
from simulator.data.errors import InputError
from simulator.data.reader import Data
from simulator.topics.bayes import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Answer]:
    network = read_network(data, settings.encoding)
    with _blaming("query"):
        query = tuple(dict.fromkeys(map(network.find, settings.query)))
    states = {}
    for name in ("evidence", "hypothesis", "assignment"):
        with _blaming(name):
            states[name] = network.states(getattr(settings, name) or {})
    evidence, hypothesis, assignment = states.values()
    if len(hypothesis) > 1:
        raise InputError("Bayes' rule takes one --hypothesis.", {"Clear the hypothesis": {"hypothesis": None}})
    way = settings.show or (
        "bayes-rule" if hypothesis else "elimination" if query else "joint" if assignment else "beliefs"
    )
    question = Question(way, evidence, query, hypothesis, assignment, settings.sample, settings.seed)
    return ask(network, question, data.name)


@contextmanager
def _blaming(option: str) -> Iterator[None]:
    try:
        yield
    except InputError as problem:
        raise InputError(f"--{option}: {problem}", {f"Clear the {option}": {option: None}}) from None
