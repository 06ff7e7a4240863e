"""The application: storage, rules of play, pictures and the front ends."""
