"""Everything that players read, in one place, ready for translation."""
