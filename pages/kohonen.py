from simulator.ui.page import topic_page
from simulator.ui.tabs.classify import classify_case
from simulator.ui.tabs.table_editor import table_editor

topic_page("kohonen", {"Edit the data": table_editor, "Map a new case": classify_case})
