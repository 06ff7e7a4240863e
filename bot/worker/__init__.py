"""A second process for slow work, so that no move ever waits for a search."""
