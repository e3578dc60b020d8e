"""What a night holds, which nights are due, and what is watched from one to the next."""
