"""Students who work a problem on paper, from its statement alone, rounding as they go. Each can make a mistake."""

import math
import re
from collections import Counter
from itertools import combinations, product


class Paper:
    def __init__(self, exercise):
        given = list(exercise.given())
        self.text = " ".join(part for part in given if isinstance(part, str)).replace("−", "-")
        self.tables = [part for part in given if not isinstance(part, str)]

    def numbers(self, pattern):
        return [float(number) for found in re.findall(pattern, self.text) for number in found.split(",")]

    def value(self, symbol):
        return self.numbers(rf"\b{symbol} = (-?[\d.]*\d)")[0]

    def vector(self, before):
        return self.numbers(rf"\b{before} \((.*?)\)")

    def rows(self, table=0):
        """Without the first column, which names them."""
        return [list(row[1:]) for row in self.tables[table].rows()]

    def matrix(self, table=0):
        return [[float(cell.replace("−", "-")) for cell in row] for row in self.rows(table)]


def dot(a, b):
    return round(sum(x * y for x, y in zip(a, b, strict=True)), 4)


def perceptron(paper, mistake):
    w, t, h = paper.vector("w ="), paper.value("t"), paper.value("h")
    for *x, d in paper.matrix():
        net = round(dot(w, x) + (t if mistake == "threshold has the wrong sign" else -t), 4)
        y = 1 if net >= 0 else -1
        error = (d - y) / (2 if mistake == "d − y is taken as 1" else 1)
        w = [wi + h * error * xi for wi, xi in zip(w, x, strict=True)]
        t += h * error * (1 if mistake == "threshold moves the wrong way" else -1)
        yield from (net, y, *w, t)


def backprop(paper, mistake):
    x, d, h = paper.vector("inputs"), paper.value("d"), paper.value("h")
    hidden, [output] = paper.matrix(0), paper.matrix(1)

    def fire(node, inputs):
        net = dot(node, [*inputs, 1 if mistake == "threshold has the wrong sign" else -1])
        return net, round(1 / (1 + math.exp(-net)), 4)

    def adapted(node, inputs, delta):
        inputs = [*inputs, 1 if mistake == "threshold moves the wrong way" else -1]
        return [round(w + h * delta * xi, 4) for w, xi in zip(node, inputs, strict=True)]

    fired = [fire(node, x) for node in hidden]
    ys = [y for _, y in fired]
    net, y = fire(output, ys)
    delta = round((1 if mistake == "slope" else y * (1 - y)) * (d - y), 4)
    after = adapted(output, ys, delta)
    back = after if mistake == "updated before its δ was used" else output
    deltas = [round(yj * (1 - yj) * delta * w, 4) for yj, w in zip(ys, back, strict=False)]
    yield from (*fired[0], *fired[1], net, y, delta, *deltas, *after)
    for node, own in zip(hidden, deltas, strict=True):
        yield from adapted(node, x, own)


def hopfield(paper, mistake):
    patterns, x = paper.matrix(), paper.vector("x =")
    nodes, start = range(len(x)), list(x)
    products = {(i, j): [p[i] * p[j] for p in patterns] for i in nodes for j in nodes}
    w = {pair: each.count(1) if mistake == "bits agree" else sum(each) for pair, each in products.items()}
    yield from (w[pair] for pair in combinations(nodes, 2))
    for i in nodes:
        seen = start if mistake == "start of the sweep" else x
        field = sum(w[i, j] * seen[j] for j in nodes if j != i or mistake == "feed itself")
        yield from (field, "flips" if field * x[i] < 0 else "stays")
        x[i] *= -1 if field * x[i] < 0 else 1


def hamming(paper, mistake):
    x, e = paper.vector("x ="), paper.value("e")
    agreeing = [sum(a == b for a, b in zip(bits, x, strict=True)) for bits in paper.matrix()]
    y = [{"Hamming distance": 6 - z, "n/2 is left out": z - 3}.get(mistake, z) for z in agreeing]
    yield from (*y, "ABC"[y.index(max(y))])
    for _ in range(2):
        y = [own - e * (sum(y) - own * (mistake != "inhibit itself")) for own in y]
        y = y if mistake == "never goes below 0" else [max(own, 0) for own in y]
        yield from y


def art(paper, mistake):
    rho, exemplars, every = paper.value("ρ"), [], set(range(1, 7))
    for row in paper.matrix():
        x = {i for i in every if row[i - 1]}
        nodes = [(t, round(1 / (0.5 + len(t)), 4)) for t in exemplars] + [(every, round(1 / 7, 4))]
        scores = [len(t & x) * (1 if mistake == "bottom-up weights" else b) for t, b in nodes]
        order = sorted(range(len(nodes)), key=lambda j, scores=scores: -round(scores[j], 3))
        if exemplars:
            yield from (*scores, f"node {order[0] + 1}")
        for j in order:
            t = nodes[j][0]
            if j == len(exemplars):
                break
            match = len(t & x) / len(t if mistake == "divides by |t|" else x)
            yield from (f"{match:.0%}", "pass" if match >= rho else "reset")
            if match >= rho:
                break
        exemplars[j : j + 1] = [t | x if mistake == "t OR x" else t & x]
        yield from (list(map(str, exemplars[j])), f"2/{1 + 2 * len(exemplars[j])}")


def kohonen(paper, mistake):
    nodes = paper.matrix()
    for x, h, r in re.findall(r"x = \((.*?)\), with the gain h = (.*?) and the radius r = (\d)", paper.text):
        x, reach = (
            list(map(float, x.split(","))),
            int(r) + {"within the radius": -1, "beyond the radius": 1}.get(mistake, 0),
        )
        d = [math.dist(x, w) ** (1 if mistake == "the distance itself" else 2) for w in nodes]
        winner = d.index(min(d))
        yield from (*d, f"node {winner + 1}")
        for j, w in enumerate(nodes):
            if abs(j - winner) <= max(reach, 0):
                w[:] = [wi + float(h) * (xi - wi * (mistake != "adds hx")) for wi, xi in zip(w, x, strict=True)]
            yield from w


def bayes(paper, mistake):
    [priors], likelihoods = paper.matrix(), [1, 1]
    for table in (1, 2):
        seen = next(s for s, name in enumerate(paper.tables[table].names[1:]) if name[2:-1] in paper.text)
        likelihoods = [so_far * row[seen] for so_far, row in zip(likelihoods, paper.matrix(table), strict=True)]
    joint = likelihoods[0] * priors[0]
    total = {"without their priors": sum(likelihoods), "H alone": joint}.get(mistake, dot(likelihoods, priors))
    posterior = {"not normalised": joint, "That is the likelihood": likelihoods[0]}.get(mistake, joint / total)
    yield from (likelihoods[0], joint, total, posterior)


def id3(paper, mistake, rows=None):
    rows, names = rows or paper.rows(), paper.tables[0].names[1:-1]

    def entropy(rows):
        shares = [count / len(rows) for count in Counter(row[-1] for row in rows).values()]
        return round(-sum(p * math.log(p, math.e if mistake == "natural logarithm" else 2) for p in shares), 3)

    def branches(a):
        values = dict.fromkeys(row[a] for row in paper.rows())
        return [group for value in values if (group := [row for row in rows if row[a] == value])]

    def remaining(a):
        h = sum(entropy(b) * (1 if mistake == "weights are left out" else len(b) / len(rows)) for b in branches(a))
        return round(entropy(rows) - h if mistake == "That is the gain" else h, 3)

    if entropy(rows):
        h = {a: remaining(a) for a in range(len(names)) if len(branches(a)) > 1}
        best = min(h, key=h.get)
        yield from (entropy(rows), *h.values(), *[names[best]] * (len(h) > 1))
        for branch in branches(best):
            yield from id3(paper, mistake, branch)


def aq(paper, mistake):
    rows, names = paper.rows(), paper.tables[0].names[1:-1]
    seed, star = rows[int(paper.numbers(r"row (\d+) as")[0]) - 1], [()]

    def covers(element, row):
        return all(row[a] == seed[a] for a in element)

    def positives(element):
        return sum(covers(element, row) for row in rows if row[-1] == seed[-1])

    def text(element):
        return " and ".join(f"{names[a]} = {seed[a]}" for a in element)

    for row in rows:
        if row[-1] != seed[-1] and any(covers(element, row) for element in star):
            tests = [a for a in range(len(names)) if row[a] != seed[a] or mistake == "seed shares"]
            yield [text([a]) for a in tests]
            grown = {tuple(sorted({*e, a})) if covers(e, row) else e for e in star for a in tests}
            star = sorted(grown, key=lambda element: (-positives(element), len(element), element))
            if len(star) > 2:
                star = star[-2:] if mistake == "the worst" else star[:2]
                yield list(map(text, star))
    yield from (*[text(star[0])] * (len(star) > 1), positives(star[0]))


def decision_table(paper, mistake):
    rules, facts = dict(enumerate(paper.rows(), 1)), re.findall(r": (y|n)(?:es|o)\b", paper.text)
    standing = list(rules)
    for c, fact in enumerate(facts):
        dropped = [r for r in standing if rules[r][c] not in (fact, "-" * (mistake != "A dash"))]
        standing = [r for r in standing if r not in dropped]
        yield list(map(str, dropped)) or "none"
    yield list({rules[r][-1] for r in standing})
    cases = {r: set(product(*(mark.replace("-", "yn") for mark in rule[:-1]))) for r, rule in rules.items()}
    covered = sum(map(len, cases.values())) if mistake == "counted twice" else len(set().union(*cases.values()))
    yield covered if mistake == "some rule covers" else 8 - covered
    yield [f"{a} and {b}" for a, b in combinations(rules, 2) if cases[a] & cases[b] and rules[a][-1] != rules[b][-1]]


# Each mistake goes by words from the diagnosis that it should get.
STUDENTS = {
    "perceptron": (perceptron, "d − y is taken as 1", "threshold has the wrong sign", "threshold moves the wrong way"),
    "backprop": (
        backprop,
        *("threshold has the wrong sign", "slope", "updated before its δ was used", "threshold moves the wrong way"),
    ),
    "hopfield": (hopfield, "bits agree", "feed itself", "start of the sweep"),
    "hamming": (hamming, "Hamming distance", "n/2 is left out", "inhibit itself", "never goes below 0"),
    "art": (art, "bottom-up weights", "divides by |t|", "t OR x"),
    "kohonen": (kohonen, "the distance itself", "adds hx", "within the radius", "beyond the radius"),
    "bayes": (bayes, "not normalised", "That is the likelihood", "without their priors", "H alone"),
    "id3": (id3, "natural logarithm", "That is the gain", "weights are left out"),
    "aq": (aq, "seed shares", "the worst"),
    "decision-table": (decision_table, "A dash", "some rule covers", "counted twice"),
}


def answers(name, paper, mistake=None):
    """As they would be typed: to four decimals."""
    worked = STUDENTS[name][0](paper, mistake)
    return [answer if isinstance(answer, str | list) else f"{round(answer, 4):g}" for answer in worked]
