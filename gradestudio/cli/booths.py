"""The `serve` command."""

import signal
import time
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from gradestudio.cli.common import print_csv, print_messages
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.rounds import Round
from gradestudio.services.booths.network import CLOSING_DELAY_SECONDS, LOOPBACK_HOST, ServerOptions
from gradestudio.services.booths.server import BoothServer

_STATUS_INTERVAL_SECONDS = 0.5
_BACKUP_CHECK_INTERVAL_SECONDS = 60


def define_serve(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--round", required=True, metavar="NAME")
    parser.add_argument("--host", default=LOOPBACK_HOST, help=f"the address to listen on; default: {LOOPBACK_HOST}")
    parser.add_argument("--port", type=int, default=0, help="default: 0, the round's previous port or else a free one")
    scheme = parser.add_mutually_exclusive_group()
    scheme.add_argument("--https", dest="use_https", action="store_const", const=True, help="default beyond loopback")
    scheme.add_argument("--http", dest="use_https", action="store_const", const=False, help="serve without encryption")
    parser.add_argument("--certificate", type=Path, metavar="PEM", help="default: a self-signed one")
    parser.add_argument("--key", type=Path, metavar="PEM", help="the private key, unless the certificate's file has it")
    parser.add_argument("--revoke", action="append", default=[], metavar="EXPERT", help="withdraw this expert's link")
    parser.add_argument("--renew", action="append", default=[], metavar="EXPERT", help="replace this expert's link")
    parser.set_defaults(run=_run_serve)


def _run_serve(options: Namespace) -> None:
    server_options = ServerOptions(
        host=options.host,
        port=options.port,
        use_https=options.use_https,
        certificate_path=options.certificate,
        key_path=options.key,
        revoked_names=tuple(options.revoke),
        renewed_names=tuple(options.renew),
    )
    with (
        Project.open_file(options.project) as project,
        BoothServer(project, _get_round_key(project.snapshot, options.round), server_options) as server,
    ):
        previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            with suppress(KeyboardInterrupt):  # the normal way to stop
                _print_links(server)
                _report_until_closed(project, server)
        finally:
            signal.signal(signal.SIGTERM, previous_handler)


def _get_round_key(snapshot: Snapshot, name: str) -> int:
    rounds = snapshot.list_records(Round)
    for round_ in rounds:
        if round_.name.casefold() == name.strip().casefold():
            return round_.key
    if not rounds:
        raise UserError(tr("There is no round “{name}”. Plan one with plan-round.", name=name))
    names = ", ".join(round_.name for round_ in rounds)
    raise UserError(tr("There is no round “{name}”. The project has: {names}.", name=name, names=names))


def _print_links(server: BoothServer) -> None:
    statuses = server.list_statuses()
    print_csv({"expert": [status.name for status in statuses], "url": [status.url for status in statuses]})
    print_messages(tr("The booths are open at {origin}. Press Ctrl+C to stop.", origin=server.origin))
    if server.fingerprint:
        print_messages(tr("Certificate fingerprint (SHA-256): {fingerprint}", fingerprint=server.fingerprint))
    if server.has_moved:
        print_messages(tr("The address has changed, so hand out the links again."))


def _report_until_closed(project: Project, server: BoothServer) -> None:
    """Print each change of a booth's connection or completion, and each error; back up the project when due."""
    previous_states = {
        status.expert: (False, status.done_count == status.total_count) for status in server.list_statuses()
    }
    previous_error, backup_time = "", time.monotonic()
    while not server.is_closed:
        time.sleep(_STATUS_INTERVAL_SECONDS)
        for status in server.list_statuses():
            state = (status.is_connected, status.done_count == status.total_count)
            if state != previous_states.get(status.expert):
                previous_states[status.expert] = state
                connection = tr("Connected") if status.is_connected else tr("Not connected")
                print_messages(f"{status.name}: {connection}, {status.done_count}/{status.total_count}")
        if (error_message := server.error_message) not in ("", previous_error):
            print_messages(error_message)
        previous_error = error_message
        if time.monotonic() - backup_time > _BACKUP_CHECK_INTERVAL_SECONDS:
            backup_time = time.monotonic()
            try:
                project.create_backup()
            except (UserError, OSError) as error:
                print_messages(tr("No backup was made. {cause}", cause=error))
    print_messages(tr("The round is closed, and its links have expired."))
    time.sleep(CLOSING_DELAY_SECONDS)
