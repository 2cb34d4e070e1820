"""The Streamlit parts that pages share, and the server around them."""
