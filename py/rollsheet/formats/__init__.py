"""All that is stored or sent. What a released version wrote must always be read."""
