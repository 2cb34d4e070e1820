from simulator.topics.common.neural import Biased, Limiter, Scaled
from simulator.topics.common.tables import ClassifierSettings
from simulator.topics.settings import Look, Number, Numbers, setting
from simulator.topics.topic import Example, Topic


class Settings(Limiter, Biased, Scaled, ClassifierSettings):
    gain: Number = setting(0.5, "The gain h: how far one mistake moves the weights.", Look("Gain h", step=0.1), gt=0)
    weights: Numbers | None = setting(
        None, "The starting weights, one for each input.", Look("Starting weights", of_data=True, blank="Random")
    )
    threshold: Number | None = setting(
        None, "The starting threshold t.", Look("Starting threshold t", of_data=True, blank="Random", step=0.1)
    )
    epochs: int = setting(100, "The most passes over the rows.", Look("Epoch limit"), ge=1, le=1_000_000)
    positive: str | None = setting(
        None,
        "The class with d = +1. By default the one spelled +, 1, yes or true, else the first row's.",
        Look("Positive class", of_data=True, pick="classes", blank="Automatic"),
    )
    fixed_thresholds: bool = setting(
        False, "Keep the threshold as it starts, and learn only the weights.", Look("Fixed threshold", "textbook")
    )


_IRIS = "Iris data from E. Anderson and R. A. Fisher (1936)."
_SEPALS = ["sepal length", "sepal width"]

EXAMPLES = (
    Example(
        "AND",
        "Only (1, 1) is positive. Watch the line turn and shift until it cuts that corner off.",
        "and.csv",
        {"weights": [0.9, 0.5], "threshold": 0.3, "gain": 0.1},
    ),
    Example(
        "XOR: a cycle",
        "No line has both positive corners on one side, so the same weights come round again and again.",
        "xor.csv",
        {"weights": [-0.9, -0.5], "threshold": -0.4, "gain": 0.1},
    ),
    Example(
        "AND with a fixed threshold",
        "With t held at 0 the line must pass through the origin, and even AND fails. The threshold must learn too.",
        "and.csv",
        {"weights": [0.9, 0.5], "threshold": 0, "gain": 0.1, "fixed_thresholds": True},
    ),
    Example(
        "Iris: setosa or versicolor",
        f"Two species that their petals separate easily. {_IRIS}",
        "iris-setosa-versicolor.csv",
        {"ignore": _SEPALS, "gain": 0.1},
    ),
    Example(
        "Iris: a million steps",
        f"Virginica overlaps its neighbour, so the run goes on to the limit, which proves nothing. {_IRIS}",
        "iris.csv",
        {"positive": "virginica", "gain": 0.1, "epochs": 3400},
    ),
)

TOPIC = Topic(
    "perceptron",
    "Perceptron",
    "Move a line after each mistake, until it separates two classes.",
    (0, 20),
    Settings,
    EXAMPLES,
)
