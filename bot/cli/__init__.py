"""The command line, which wires the application together."""
