"""A loopback server that answers whatever a test tells it to."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


def http(status, body=b"", **headers):
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    headers = {"Content_Length": len(content)} | headers
    lines = [f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items()]
    return f"HTTP/1.1 {status} Whatever\r\n{''.join(lines)}\r\n".encode() + content


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        impostor = self.server
        impostor.bodies += self.rfile.read(int(self.headers.get("Content-Length", 0)))
        impostor.heard.append((self.path, self.headers.get("Authorization")))
        with suppress(OSError):
            self.wfile.write(impostor.answer)
            while impostor.trickle is not None and not impostor.closing.wait(0.02):
                self.wfile.write(impostor.trickle)

    do_GET = do_POST = do_PUT = do_DELETE = answer  # noqa: N815


class Impostor(ThreadingHTTPServer):
    """Sends the bytes of `answer`. With a `trickle`, it goes on sending that and never ends."""

    def __init__(self, answer=b"", trickle=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.bodies = b""
        self.answer, self.trickle, self.heard, self.closing = answer, trickle, [], Event()

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
