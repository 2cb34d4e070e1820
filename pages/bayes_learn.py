from simulator.ui.page import topic_page
from simulator.ui.tabs.classify import classify_case
from simulator.ui.tabs.network_tabs import draw_arcs, use_network
from simulator.ui.tabs.table_editor import table_editor

topic_page(
    "bayes-learn",
    {
        "Edit the data": table_editor,
        "Draw the structure": draw_arcs,
        "Classify a new case": classify_case,
        "Use the network": use_network,
    },
)
