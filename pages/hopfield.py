from simulator.ui.page import topic_page
from simulator.ui.tabs.experiments import capacity_experiment
from simulator.ui.tabs.pattern_editor import pattern_editor

topic_page("hopfield", {"Edit the patterns": pattern_editor, "Measure the capacity": capacity_experiment})
