"""What a run learned, as JSON: its result, and the parameters that are too many for `learnsim run` to print."""

from typing import Any

from simulator.runs import to_json


def model_json(result: Any) -> str:
    model = result.as_dict()
    if "weights" not in model and hasattr(result, "weights"):
        model["weights"] = result.weights
    # Weights mean nothing without the scaling of the inputs that they were learned on.
    if (samples := getattr(result, "samples", None)) and samples.scaling:
        model["scaling"] = dict(zip(("mean", "deviation"), samples.scaling, strict=True))
    if hasattr(result, "network"):
        model["variables"] = [
            {part: getattr(variable, part) for part in ("name", "states", "parents", "table")}
            for variable in result.network.variables
        ]
    return "{\n" + ",\n".join(f"  {to_json(key)}: {to_json(value)}" for key, value in model.items()) + "\n}\n"
