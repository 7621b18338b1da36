"""The site: settings, URLs, the command line, and what spans every room."""
