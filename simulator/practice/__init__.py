"""Marking, problems and worksheets. The questions come from each topic's `questions.py`."""
