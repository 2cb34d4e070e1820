from simulator.ui.page import topic_page

topic_page("comparator", {})
