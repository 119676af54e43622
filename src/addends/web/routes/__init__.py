"""Each module here has a `router`, and may have a `lifespan(services)`. The app finds them."""
