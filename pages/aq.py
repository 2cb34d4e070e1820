from simulator.ui.classify import classify_case
from simulator.ui.convert import convert
from simulator.ui.page import topic_page
from simulator.ui.table_editor import table_editor

topic_page("aq", {"Edit the data": table_editor, "Classify a new case": classify_case, "Other forms": convert})
