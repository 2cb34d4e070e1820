import pytest

from simulator import InputError
from simulator.bayesian import editing
from tests.bayesian.oracle import content, network_of

NETWORK = network_of(
    ("A", "xyz", [], [0.2, 0.3, 0.5]),
    ("B", "yn", ["A"], [[0.1, 0.9], [0.2, 0.8], [0.6, 0.4]]),
    ("C", "yn", [], [0.1, 0.9]),
)


def test_an_arc_added_and_removed_leaves_the_numbers():
    added = editing.set_parents(NETWORK, 2, ["A"])
    assert added[2].table.tolist() == [[0.1, 0.9]] * 3
    assert content(editing.set_parents(added, 2, [])) == content(NETWORK)


def test_the_rows_of_a_deleted_parent_are_averaged():
    assert content(editing.delete_variable(NETWORK, 0))[0] == ("B", ("y", "n"), (), [0.3, 0.7])


def test_states_come_and_go():
    added = editing.add_state(NETWORK, 0, "w")
    assert (added[0].table.tolist(), added[1].table[3].tolist()) == ([0.2, 0.3, 0.5, 0], [0.5, 0.5])
    fewer = editing.delete_state(NETWORK, 0, 2)
    assert (fewer[0].table.tolist(), fewer[1].table.tolist()) == ([0.4, 0.6], [[0.1, 0.9], [0.2, 0.8]])


def test_children_follow_a_renamed_parent():
    assert editing.rename_variable(NETWORK, 0, "New")[1].parents == ("New",)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda: editing.set_parents(NETWORK, 0, ["B"]), '"A" → "B" → "A" make a cycle'),
        (lambda: editing.rename_variable(NETWORK, 0, "B"), '2 variables named "B"'),
        (lambda: editing.rename_state(NETWORK, 0, 0, "y"), '2 states named "y"'),
        (lambda: editing.delete_state(editing.delete_state(NETWORK, 2, 0), 2, 0), "at least one state"),
    ],
)
def test_a_change_that_breaks_the_structure_is_refused(edit, words):
    with pytest.raises(InputError, match=words):
        edit()
