"""The fixed fight that `fps bench` times."""
