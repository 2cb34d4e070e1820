"""Matching and competition in a Hamming net, cut into steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from simulator.data.patterns import Patterns, typed_bits
from simulator.nets.experiments import Contest
from simulator.nets.hamming import Competition, Rule, compete, matching_scores
from simulator.numeric import Bools, Floats, read_only
from simulator.trace import Moment, Rebuilt, Snapshot, Trace


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is structure, store, probe, bit, score, start, round or outcome."""

    scores: Floats | None = None  # z; at a `bit`, of the bits so far
    bit: int | None = None  # from 0
    exemplar: int | None = None  # the one whose `score` is summed up
    round: int = 0
    outputs: Floats | None = None  # y
    before: Floats | None = None  # y as the round found it


@dataclass(frozen=True, eq=False, repr=False)
class Hamming:
    names: tuple[str, ...]
    upper: Competition
    patterns: Patterns | None = None  # these two are None if the upper net runs alone
    x: Floats | None = None
    contest: Contest | None = None

    @property
    def scores(self) -> dict[str, float]:
        return dict(zip(self.names, self.upper.scores.tolist(), strict=True))

    @property
    def winners(self) -> list[str]:
        return [self.names[j] for j in self.upper.winners]

    @property
    def outputs(self) -> Floats:
        return self.upper.outputs(self.upper.rounds)

    @property
    def restored(self) -> Floats | None:
        """The exemplar of the one winner."""
        return self.patterns.signs[self.upper.winners[0]] if self.patterns and len(self.winners) == 1 else None

    def predict(self, probe: Sequence[object]) -> list[str]:
        """The winners for another probe."""
        if self.patterns is None:
            raise ValueError("The upper net ran alone, so there are no exemplars to match.")
        bits = typed_bits([str(bit) for bit in probe], self.patterns.size, "probe")
        return hamming(self.patterns, bits, self.upper.rule).result.winners

    def as_dict(self) -> dict[str, Any]:
        return {
            "scores": self.scores,
            "winners": self.winners,
            "outputs": self.outputs.tolist(),
            "restored": None if self.restored is None else self.restored.astype(int).tolist(),
            "inhibition": self.upper.rule.inhibition,
            "rounds": self.upper.rounds,
            "stop": self.upper.stop,
            "experiment": self.contest and self.contest._asdict(),
        }

    def __repr__(self) -> str:
        return f"<Hamming net with winners {self.winners}>"


def hamming(patterns: Patterns, probe: Bools, rule: Rule, contest: Contest | None = None) -> Trace[Step, Hamming]:
    x, n = read_only(2.0 * probe - 1), patterns.size
    scores = matching_scores(patterns.signs, x, rule)
    result = Hamming(patterns.names, compete(scores, rule), patterns, x, contest)

    def lower(index: int) -> Step:
        if index < 3:
            return Step(("structure", "store", "probe")[index])
        if (bit := index - 3) < n:
            return Step("bit", matching_scores(patterns.signs[:, : bit + 1], x[: bit + 1], rule), bit)
        return Step("score", scores, exemplar=bit - n)

    moments = [Moment(2, "The probe"), Moment(2 + n, "Every bit is matched")]
    return _trace(result, Rebuilt(3 + n + len(patterns), lower), moments, patterns.notes)


def upper_net_alone(scores: Floats, rule: Rule) -> Trace[Step, Hamming]:
    names = tuple(str(j + 1) for j in range(len(scores)))
    return _trace(
        Hamming(names, compete(scores, rule)), [Step("structure")], [], ["The upper net runs on typed scores."]
    )


def _trace(result: Hamming, lower: Sequence[Step], moments: list[Moment], notes: Sequence[str]) -> Trace[Step, Hamming]:
    upper, start = result.upper, len(lower)
    end = start + upper.rounds + 1

    def rebuild(index: int) -> Step:
        if index < start:
            return lower[index]
        if index == end:
            return Step("outcome", upper.scores, round=upper.rounds, outputs=result.outputs)
        if (played := index - start) == 0:
            return Step("start", upper.scores, outputs=upper.outputs(0))
        before, _, after = upper.replay.example(played - 1)
        return Step("round", upper.scores, round=played, outputs=after, before=before)

    moments += [Moment(start, "The competition starts"), Moment(end, f"Outcome: {upper.stop}")]
    nbytes = upper.replay.nbytes + (9 * result.patterns.bits.size if result.patterns else 0)
    return Trace(Rebuilt(end + 1, rebuild), result, upper.stop, nbytes, moments, notes=notes)
