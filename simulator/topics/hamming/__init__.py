from simulator.topics.common.glyphs import glyphs
from simulator.topics.common.patterns import ProbeSettings
from simulator.topics.settings import Look, Number, Numbers, setting
from simulator.topics.topic import Example, Topic


class Settings(ProbeSettings):
    inhibition: Number | None = setting(
        None,
        "How strongly each of the m upper nodes holds the others down: below 1/(m − 1). By default just below 1/m.",
        Look("Inhibition e", of_data=True, blank="Just below 1/m", step=0.05),
        gt=0,
    )
    scores: Numbers | None = setting(
        None,
        "Run the upper net alone, on these scores.",
        Look("Scores for the upper net alone", of_data=True, blank="From the lower net"),
    )
    rounds: int = setting(10_000, "The most rounds of competition.", Look("Round limit", "more"), ge=1, le=1_000_000)
    ceiling: Number | None = setting(
        None,
        "The value at which f saturates. Scores above it become false ties.",
        Look("Ceiling of f", "textbook", blank="None", step=1),
        gt=0,
    )
    subtract_half: bool = setting(
        False,
        "Subtract n/2 from each score instead of adding it, as some books print. Nobody wins then.",
        Look("Subtract n/2", "textbook"),
    )
    trials: int | None = setting(
        None,
        "Also give this net and Hopfield's the same noisy probes, this many at each level of noise.",
        Look("Probes at each level of noise", "own", of_data=True, step=100),
        ge=1,
        le=10_000,
    )


_PROBE = {"probe": "1, -1, 1, -1, -1"}

EXAMPLES = (
    Example(
        "Three signals, by hand",
        "The probe is A with one bit wrong. Count the bits that agree, then watch the losers fall to 0.",
        "three-signals.csv",
        _PROBE,
    ),
    Example(
        "Five digits",
        "A Hopfield net can hold these too. Compare the two nets under Hamming against Hopfield, below.",
        lambda: glyphs("24567", "digits.csv").table(),
    ),
    Example(
        "Ten digits",
        "All ten, which a Hopfield net of this size cannot hold. Only the nearest six fit in the diagram.",
        lambda: glyphs("8012345679", "digits.csv").table(),
    ),
    Example(
        "A tie",
        "The probe is as near to A as to C. Equal nodes hold each other down equally, so neither can ever win.",
        "three-signals.csv",
        {"probe": "1, 1, 1, 1, 1"},
    ),
    Example(
        "A false tie: f stops at 1",
        "Threshold logic that saturates at 1 cuts every score down to 1, and the nearest exemplar loses its lead.",
        "three-signals.csv",
        _PROBE | {"ceiling": 1},
    ),
    Example(
        "Nobody wins: n/2 subtracted",
        "With the sign of n/2 turned, no score is above 0, so every upper node is silent from the start.",
        "three-signals.csv",
        _PROBE | {"subtract_half": True},
    ),
    Example(
        "The upper net alone",
        "Four typed scores. The closer the best two are, the more rounds it takes to part them.",
        "three-signals.csv",
        {"scores": [0.3, 0.9, 0.5, 0.8], "inhibition": 0.2},
    ),
)

TOPIC = Topic(
    "hamming",
    "Hamming net",
    "Score each exemplar against a noisy signal, and let the best silence the rest.",
    (0, 60),
    Settings,
    EXAMPLES,
)
