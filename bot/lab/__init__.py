"""Tools for studying boards: the collector and the study's report."""
