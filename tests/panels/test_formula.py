from xml.etree.ElementTree import fromstring

import pytest

from simulator.panels.formula import equals, factor, join, tex
from simulator.panels.text import number, percent, say
from tests.helpers import AWKWARD


def test_one_formula_has_three_forms():
    formula = tex(r"w_i = \frac{#a}{2} + #b", a=3, b=factor(-0.5))
    assert formula.text == "wᵢ = 3/2 + (−0.5)"
    assert formula.latex == r"w_i = \frac{{3}}{2} + {({-0.5})}"
    assert "<mfrac><mrow><mn>3</mn></mrow><mrow><mn>2</mn></mrow></mfrac>" in formula.mathml


@pytest.mark.parametrize("text", AWKWARD)
def test_text_stays_text(text):
    shown = fromstring(join("+", [tex("f(#a)", a=text), 1]).mathml).find(".//mi[@mathvariant]").text
    assert shown.replace("\u00a0", " ") == text
    assert say("Split on *{a}*.", a=text).pieces == ("Split on ", text, ".")


def test_slots_in_subscripts_and_powers_read_as_if_they_were_written_there():
    assert tex("w_{#i,j} x_{#i}^{#p} + y_{#name}", i=12, p=2, name="big cat").text == "w₁₂,ⱼx₁₂² + y_(big cat)"


def test_an_operator_between_words_has_room():
    formula = join(r"\wedge", ["red", "round"])
    assert formula.text == "red ∧ round"
    assert "mtext" not in formula.mathml  # which MathML counts as space, so that the operator would stand alone


def test_a_long_sum_keeps_its_ends():
    assert join("+", range(1, 101), most=5).text == "1 + 2 + 3 + ⋯ + 100"


@pytest.mark.parametrize(
    ("value", "text"), [(-0.0, "0"), (0.1 + 0.2, "0.3"), (-2 / 3, "−0.6667"), (100, "100"), (2e-10, "2e−10")]
)
def test_numbers(value, text):
    assert number(value) == text


def test_rounding_is_never_passed_off_as_exact():
    assert (percent(0.99999), equals(0.1 + 0.2).text, equals(1 / 3).text) == ("99.9%", " = ", " ≈ ")


def test_a_sum_in_a_fraction_gets_brackets_in_plain_text():
    assert tex(r"\frac{#a}{#b}", a=1, b=join("+", [1, 2])).text == "1/(1 + 2)"
