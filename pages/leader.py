from simulator.ui.page import topic_page
from simulator.ui.tabs.classify import classify_case
from simulator.ui.tabs.table_editor import table_editor

topic_page("leader", {"Edit the data": table_editor, "Place a new case": classify_case})
