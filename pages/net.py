from simulator.ui.page import topic_page
from simulator.ui.tabs.net_editor import net_generator, node_editor
from simulator.ui.tabs.table_editor import table_editor

topic_page("net", {"Edit the arcs": table_editor, "Edit a node": node_editor, "Generate a net": net_generator})
