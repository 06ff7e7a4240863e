"""Other processes for slow work, so that no move ever waits for a search.

`pool` decides which process takes a job and `queue` when. `process` watches over one of them, and
`__main__` is what runs in each.
"""
