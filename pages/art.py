from simulator.ui.page import topic_page
from simulator.ui.tabs.new_pattern import patterns_and_case

topic_page("art", {"Edit the patterns, or classify a new one": patterns_and_case})
