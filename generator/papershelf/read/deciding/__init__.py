"""Finds the columns that decide whether a paper is published, and gives each row the marks for the gate."""
