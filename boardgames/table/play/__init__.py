"""Whole matches: against bots or friends, with a coach, records and a referee."""
