"""A loopback relay that carries so many bytes a second, both ways together, as Wi-Fi does."""

import socket
import socketserver
import threading
import time
from contextlib import suppress

PACKET_BYTES = 1460


class SlowLink(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, to_port: int, bytes_a_second: float) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.port = self.server_address[1]
        self.carried: list[tuple[float, bytes]] = []
        """Each packet, and the time of day when it arrived."""
        self._to_port, self._rate = to_port, bytes_a_second
        self._lock, self._free_at = threading.Lock(), 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with socket.create_connection(("127.0.0.1", self._to_port)) as server:
            threading.Thread(target=self._carry, args=(request, server), daemon=True).start()
            self._carry(server, request)

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while packet := source.recv(PACKET_BYTES):
                with self._lock:
                    due = self._free_at = max(self._free_at, time.time()) + len(packet) / self._rate
                time.sleep(max(0, due - time.time()))
                self.carried.append((due, packet))
                sink.sendall(packet)
            sink.shutdown(socket.SHUT_RDWR)
