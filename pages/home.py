import streamlit as st

from simulator.topics import all_topics

st.title("Learning simulator")
st.write("Watch a learning algorithm one step at a time: as a picture, as a formula and in numbers.")
for topic in all_topics():
    st.page_link(f"pages/{topic.identifier}.py", label=f"**{topic.title}**: {topic.summary}")
