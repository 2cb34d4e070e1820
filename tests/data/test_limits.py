import re

from simulator.paths import SITE


def test_the_manual_lists_each_limit_once():
    code = "".join(path.read_text("utf-8") for path in (SITE / "simulator").rglob("*.py"))
    stated = [eval(most) for most in re.findall(r"= (?:limits\.)?Limit\(([\d_* ]+),", code)]
    listed = re.findall(r"\| ([\d,]+) \|$", (SITE / "docs" / "limits.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(int(most.replace(",", "")) for most in listed) == sorted(stated)
