"""Every rule of play. The front ends call these functions and decide nothing themselves."""
