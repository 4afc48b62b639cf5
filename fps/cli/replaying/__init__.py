"""What `fps replay` does without a window: it cuts, films, verifies and retunes."""
