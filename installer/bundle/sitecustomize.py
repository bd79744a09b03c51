"""Redirects numba's cache. It runs at every start of a bundle's Python, including workers.

By default numba caches compiled code next to the source. That directory may be read-only, and the uninstaller removes
only the files that it installed.
"""

import os

from platformdirs import user_cache_dir

os.environ.setdefault("NUMBA_CACHE_DIR", user_cache_dir("GradeStudio", appauthor=False))
