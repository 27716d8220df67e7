"""Tunes the sentence encoder to tell emergencies from ordinary turns."""
