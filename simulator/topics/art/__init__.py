from simulator.topics.art import examples
from simulator.topics.common.patterns import Bits, PatternSettings
from simulator.topics.settings import Look, Number, setting
from simulator.topics.topic import Example, Topic


class Settings(PatternSettings):
    off = 0
    painted = "classify"

    vigilance: Number = setting(
        0.7,
        "The share ρ of a pattern's ones that an exemplar must have too.",
        Look("Vigilance ρ", step=0.05),
        gt=0,
        le=1,
    )
    nodes: int | None = setting(
        None, "The most clusters. By default as many as needed.", Look("Output nodes", blank="As needed"), ge=1
    )
    passes: int = setting(1, "How many times the patterns are presented.", Look("Passes"), ge=1)
    choice: Number | None = setting(
        None,
        "Learn b = Lt/(L − 1 + |t|) with this L, in place of b = t/(0.5 + |t|).",
        Look("Choice parameter L", "textbook", blank="None", step=1),
        gt=1,
        le=1_000_000,
    )
    classify: Bits | None = setting(
        None, "The bits of a new case to classify, without learning it.", Look("New case", "own", of_data=True)
    )


EXAMPLES = (
    Example(
        "Letters",
        "E is too unlike C, so a reset gives it a node of its own. F then fits inside E, and erodes that exemplar.",
        examples.letters,
        {"vigilance": 0.8},
    ),
    Example(
        "Three inputs, two classes",
        "The whole net fits in the diagram. The last pattern fails both tests, and no node is left for it.",
        examples.three_inputs,
        {"vigilance": 0.6, "nodes": 2},
    ),
    Example(
        "Noise multiplies clusters",
        "Only three letters, but each copy has two wrong pixels. Exemplars erode until even good copies fail the "
        "test, so new clusters keep coming.",
        examples.noisy_letters,
        {"vigilance": 0.85},
    ),
    Example(
        "Low vigilance",
        "Almost anything passes, so unlike letters share a node, and its exemplar wears down to a few pixels.",
        examples.letters,
        {"vigilance": 0.3, "passes": 2},
    ),
)

TOPIC = Topic(
    "art",
    "Carpenter-Grossberg net",
    "Match each pattern to an exemplar, or start a new cluster.",
    (1, 10),
    Settings,
    EXAMPLES,
)
