import ipaddress
import os
from argparse import ArgumentParser
from typing import Any

import ifaddr
import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from legwork import demo
from legwork.hosting import starting
from legwork.hosting.data_folder import KEY_FILE
from legwork.hosting.database import close_pool, sqlite_file
from legwork.hosting.stalls import ImpatientProtocol
from legwork.hosting.upgrading import migrate

EVERY_ADDRESS = ("0.0.0.0", "::")
SECONDS_FOR_REQUESTS_TO_FINISH = 8  # Docker kills after ten
SECONDS_FOR_A_WORKER_TO_ANSWER = 60


class Command(BaseCommand):
    help = "Migrate the database, and serve Legwork."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the house wifi.")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="More than one needs Postgres.")
        parser.add_argument("--demo", action="store_true", help="Add a campaign in mid-job, once.")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1 and connection.vendor == "sqlite":
            raise CommandError(
                "SQLite takes one worker: live updates could not cross between processes. "
                "Set DATABASE_URL to a Postgres database for more."
            )
        starting.refuse_if_taken(host, port)
        self.warn_of_an_empty_file()
        starting.allow_more_open_files()
        with starting.as_the_only_server():
            migrate()
            starting.refuse_if_read_only()
            self.warn_of_a_changed_key()
            self.greet(host, port, with_demo=options["demo"])
            if workers > 1:
                close_pool()
            connection.close()
            uvicorn.run(
                "legwork.asgi:application",
                host=host,
                port=port,
                workers=workers,
                loop=starting.event_loop(),
                http=ImpatientProtocol,
                ws="none",
                log_level="warning",
                forwarded_allow_ips=settings.TRUSTED_PROXIES,
                timeout_graceful_shutdown=SECONDS_FOR_REQUESTS_TO_FINISH,
                timeout_worker_healthcheck=SECONDS_FOR_A_WORKER_TO_ANSWER,
            )

    def warn_of_an_empty_file(self) -> None:
        file = sqlite_file()
        if file and file.is_file() and not file.stat().st_size:
            self.stderr.write(
                f"{file} is empty, so this server starts with no campaigns. "
                "If it came from a backup, that backup failed: restore another."
            )

    def warn_of_a_changed_key(self) -> None:
        if not starting.key_fits_the_sign_ins():
            self.stderr.write(
                "The secret key is not the one that this database was used with, so everyone is "
                "signed out, guests too. To undo that, stop now and put the old key back: in "
                f"LEGWORK_SECRET_KEY, or as {settings.DATA_DIR / KEY_FILE}."
            )

    def greet(self, host: str, port: int, *, with_demo: bool) -> None:
        here = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        url = settings.PUBLIC_URL or f"http://{here}:{port}"
        self.stdout.write(f"Legwork is at {url}")
        if host in EVERY_ADDRESS and not settings.PUBLIC_URL and (address := wifi_address()):
            settings.WIFI_URL = os.environ["LEGWORK_WIFI_URL"] = f"http://{address}:{port}"
            self.stdout.write(f"On the house wifi: {settings.WIFI_URL}")
            segno.make_qr(settings.WIFI_URL).terminal(self.stdout._out, compact=True)
        if with_demo:
            self.stdout.write("The demo, by private links that last a week:")
            for who, path in demo.sign_in_links().items():
                self.stdout.write(f"  as {who}: {url}{path}")
        self.stdout.flush()


def wifi_address() -> str | None:
    """Home routers hand out 192.168 addresses; containers and VPNs tend to take the others."""
    found = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [
        ip
        for ip in found
        if not (ipaddress.ip_address(ip).is_loopback or ipaddress.ip_address(ip).is_link_local)
    ]
    return min(
        usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default=None
    )
