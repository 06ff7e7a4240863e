"""Pictures. Each `draw_` function is pure and thread-safe, and returns an encoded opaque image.

Call them off the event loop. A value that a picture cannot show raises `ValueError`. A character
that the fonts lack is dropped, so players' names belong in the message.
"""
