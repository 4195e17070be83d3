"""Works out from the IR what each script loads and what ships, and has `emit` write it."""
