"""Learning without a teacher: leader clustering, the Carpenter-Grossberg net and Kohonen maps."""
