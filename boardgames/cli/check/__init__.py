"""Checking a book."""
