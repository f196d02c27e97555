"""A server that fails on request."""

import threading

from sitebuild.server import Server


class Unreliable(Server):
    def __init__(self, root):
        super().__init__(root, prefix="/some/folder/")
        self.missing = self.garbled = self.held = "nothing"
        self.release = threading.Event()

    def content(self, name):
        body = None if self.missing in name else super().content(name)
        return body[::-1] if body and self.garbled in name else body

    def send(self, handler, name, body):
        if self.held in name:
            self.release.wait(60)
        super().send(handler, name, body)

    def mend(self):
        self.missing = self.garbled = self.held = "nothing"
        self.release.set()

    def count(self, part):
        return sum(part in name for name, _ in self.sent)
