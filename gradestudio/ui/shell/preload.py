"""Background preloading of slow imports and of the first worker process."""

# ruff: noqa: F401  (modules are imported only to load them)

import gc
from functools import cache

from gradestudio.core.tasks import TaskContext


def import_views(context: TaskContext) -> None:
    """Import the modules of all pages and tabs. Call this on a job thread."""
    import pandas  # pyarrow would import it when creating its first array

    from gradestudio.ui.pages.importing import pictures_page, table_page
    from gradestudio.ui.shell import workspace

    _freeze_heap_once()


@cache
def _freeze_heap_once() -> None:
    """Exclude the modules, which are never freed, from garbage collection. A second call would leak an open project."""
    gc.freeze()


def warm_up_training(context: TaskContext) -> None:
    """Import the views and numba, and warm up a worker process. No other job waits for this."""
    import_views(context)
    import numba

    from gradestudio.services.training.duration import preload_classifiers

    context.run_task(preload_classifiers)
