from simulator.ui.binding import count_redraw
from simulator.ui.exercises import exercises_page

exercises_page()
count_redraw()
