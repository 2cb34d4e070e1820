from simulator.ui.page import topic_page
from simulator.ui.tabs.decisions import edit_rules, export_python, set_facts

topic_page("decision-table", {"Edit the table": edit_rules, "Set the facts": set_facts, "As Python": export_python})
