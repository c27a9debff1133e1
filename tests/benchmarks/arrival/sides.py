"""One version of the site, installed from its own code in both ways to run."""

import subprocess
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.stack.harness import ROOT, Embedded, command_of
from tests.stack.processes import HOST, free_port
from tests.stack.proxy import ProxiedStack


@contextmanager
def exported(commit):
    with TemporaryDirectory(prefix="cluehouse-code-") as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


class _Production(ProxiedStack):
    """One Daphne is behind the proxy, and another takes plain HTTP directly.

    What the tests keep between runs is made from this checkout, so it is not used.
    """

    def __init__(self, code):
        self.code = code
        super().__init__(daphnes=1, PYTHONPATH=str(code))
        port = free_port()
        direct = {"SITE_URL": f"http://{HOST}:{port}", "TRUSTED_PROXY_COUNT": "0"}
        self.environment = self.environment | direct
        self._add_daphne(command_of("web"), port)

    def restore(self):
        pass

    def link_static_files(self, name):
        self.manage("collectstatic", "--no-input")

    @property
    def site_processes(self):
        return [*super().site_processes, self.worker, self.beat]


class Version(ExitStack):
    """Each way to run is installed when it is first needed, and runs only while it is measured."""

    def __init__(self, code):
        super().__init__()
        self._code = code

    @cached_property
    def _embedded(self):
        return self.enter_context(closing(Embedded(PYTHONPATH=str(self._code))))

    @cached_property
    def _production(self):
        stack = self.enter_context(closing(_Production(self._code)))
        stack.install()
        return stack

    @contextmanager
    def embedded(self):
        server = self._embedded.daphnes[0]
        server.start()
        yield SimpleNamespace(url=server.url, direct_url=server.url, server=server)
        server.stop()

    @contextmanager
    def production(self, *, through_proxy):
        stack = self._production
        # The last server was killed, and the next would spend its time clearing up.
        stack.query("UPDATE rooms_member SET is_online = false")
        stack.start()
        proxied, direct = stack.daphnes
        processes = {"server": proxied if through_proxy else direct, "postgres": stack.postgres}
        yield SimpleNamespace(
            url=stack.public_url if through_proxy else direct.url,
            direct_url=direct.url,
            processes=processes | ({"proxy": stack.proxy} if through_proxy else {}),
            certificate=stack.root_certificate.with_name("intermediate.crt"),
        )
        for process in (*stack.daphnes, stack.worker, stack.beat):
            process.kill()
