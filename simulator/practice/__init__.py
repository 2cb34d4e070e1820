"""Marking, problems and worksheets. They know no topic: the questions come from each topic's `questions.py`."""
