"""Pictures. Each `draw_` function is pure and thread-safe, and returns an encoded opaque image."""
