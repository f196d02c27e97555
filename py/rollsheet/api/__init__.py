"""The Python library, which the command line and the page's door call too."""
