from simulator.ui.page import topic_page
from simulator.ui.tabs.network_editor import network_editor
from simulator.ui.tabs.network_tabs import evidence_list, sample_rows

topic_page("bayes", {"Edit the network": network_editor, "Evidence": evidence_list, "Sample a table": sample_rows})
