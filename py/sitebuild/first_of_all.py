"""Shipped as `sitecustomize`, which Python runs before Pyodide's own imports."""

import gc
import sys
from zipimport import zipimporter

# Start-up makes no garbage worth looking for. rollsheet_worker turns the collector back on.
gc.disable()


class Importer(zipimporter):
    """The stock importer unpacks each module twice: the first time only to learn its file name."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


sys.path_hooks.insert(0, Importer)
sys.path_importer_cache.clear()
