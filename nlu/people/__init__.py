"""Makes out a person's name from what recognisers made of it."""
