"""Times every route and command at two sizes of input."""
