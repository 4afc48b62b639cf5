"""`fps test`: finds scripts and recordings, runs each in a process of its own, and reports."""
