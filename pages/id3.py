from simulator.ui.page import topic_page
from simulator.ui.tabs.classify import classify_case
from simulator.ui.tabs.convert import convert
from simulator.ui.tabs.table_editor import table_editor

topic_page("id3", {"Edit the data": table_editor, "Classify a new case": classify_case, "Other forms": convert})
