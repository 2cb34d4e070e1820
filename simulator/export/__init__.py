"""A run outside the app: as a page that plays offline, a worked solution, a table or a script."""
