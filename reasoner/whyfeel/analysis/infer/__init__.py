"""Works out who gains or loses what, from the frames of a text and the facts of the graph."""
