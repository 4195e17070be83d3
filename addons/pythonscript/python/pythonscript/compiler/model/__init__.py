"""What building needs to know about types, the engine and the program as a whole."""
