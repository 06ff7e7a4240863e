"""The drag board: a page, and the socket that it plays through. It holds no rule of play."""
