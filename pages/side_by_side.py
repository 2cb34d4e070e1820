from simulator.ui.convert import convert_either
from simulator.ui.page import topic_page
from simulator.ui.table_editor import table_editor

topic_page("side-by-side", {"Edit the data": table_editor, "Other forms": convert_either})
