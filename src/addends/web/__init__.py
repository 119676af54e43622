"""Routes, sockets, templates, and the scripts and styles that pages share."""
