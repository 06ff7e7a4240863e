"""Each command and button as a function from a caller to a screen.

Discord and the terminal both show these, so no flow is written twice.
"""
