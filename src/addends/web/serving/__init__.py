"""What a server runs on: its settings, network, sockets, clock and worker processes."""
