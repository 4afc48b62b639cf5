"""The HTML page of the balance report. It needs Jinja2, and its plots need matplotlib."""
