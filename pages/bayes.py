from simulator.ui.network_editor import network_editor
from simulator.ui.network_tabs import evidence_list, sample_rows
from simulator.ui.page import topic_page

topic_page("bayes", {"Edit the network": network_editor, "Evidence": evidence_list, "Sample a table": sample_rows})
