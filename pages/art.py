from simulator.ui.new_pattern import patterns_and_case
from simulator.ui.page import topic_page

topic_page("art", {"Edit the patterns, or classify a new one": patterns_and_case})
