from simulator.ui.page import topic_page
from simulator.ui.tabs.experiments import noise_experiment
from simulator.ui.tabs.pattern_editor import pattern_editor

topic_page("hamming", {"Edit the patterns": pattern_editor, "Hamming against Hopfield": noise_experiment})
