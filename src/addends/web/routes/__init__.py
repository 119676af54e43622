"""Each module here has a `router`, which `web/app.py` lists."""
