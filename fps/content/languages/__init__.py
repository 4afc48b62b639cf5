"""Which languages there are, and how a language's files become its lines."""
