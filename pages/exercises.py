from simulator.ui.exercises import exercises_page

exercises_page()
