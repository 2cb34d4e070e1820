from simulator.ui.page import topic_page
from simulator.ui.tabs.region_tools import region_tools
from simulator.ui.tabs.table_editor import table_editor

topic_page("regions", {"The drawing": region_tools, "Edit the corners": table_editor})
