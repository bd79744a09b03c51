"""Tasks that a worker process can import."""

import os
import time

from gradestudio.core.errors import DataError


def compute_doubled(values, context):
    context.report_progress(0.5, "half")
    context.publish_partial_result({"so far": 1})
    return values * 2, os.getpid()


def raise_data_error(context):
    raise DataError("no")


def kill_process(context):
    os._exit(1)


def block_forever(context):
    context.report_progress(0.1)
    time.sleep(600)
