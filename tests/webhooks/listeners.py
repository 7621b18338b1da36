"""A program that takes webhooks on loopback, and checks them with the specification's library."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from standardwebhooks import Webhook

from tests.server import SECONDS_OF_PATIENCE

HANG, HANG_UP = "hang", "hang up"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        listener, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        answer = listener.answers.pop(0) if listener.answers else listener.usual
        with listener.heard:
            request = {"path": self.path, "headers": dict(self.headers), "body": body}
            listener.requests.append(SimpleNamespace(**request, answer=answer))
            listener.heard.notify_all()
        if answer == HANG:
            listener.closing.wait()
        elif answer != HANG_UP:
            status, headers = answer if isinstance(answer, tuple) else (answer, {})
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


class Listener(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/legwork?key=k3y"
        self.requests, self.answers, self.usual = [], [], 204
        self.heard, self.closing = threading.Condition(), threading.Event()

    def join(self, table, url=None):
        made = table.dm.post("webhooks", url=url or self.url)
        self.path, self.secret = f"webhooks/{made['id']}", made["secret"]
        return self

    def message_in(self, request):
        return Webhook(self.secret).verify(request.body, request.headers)

    @property
    def taken(self):
        return [self.message_in(each) for each in self.requests if each.answer == 204]

    @property
    def events(self):
        return [each["data"] for each in self.taken if each["type"] == "event.logged"]

    def wait_until(self, is_so):
        with self.heard:
            assert self.heard.wait_for(is_so, SECONDS_OF_PATIENCE)


@contextmanager
def listening(tls=None):
    with Listener() as listener:
        if tls:
            listener.socket = tls.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=[0.005]).start()
        try:
            yield listener
        finally:
            listener.closing.set()
            listener.shutdown()
