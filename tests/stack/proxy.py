"""The stack as the public meets it: behind Caddy, over TLS, with config/Caddyfile."""

import re

import httpx

from tests.stack.harness import ROOT, SERVICES, Stack, program
from tests.stack.processes import HOST, free_port, saying
from tests.support.site import Site

# In its container Caddy owns every port and the trust store. Here it keeps to one loopback port.
CONFINED = f"""
    admin off
    default_bind {HOST}
    auto_https disable_redirects
    skip_install_trust
"""


class ProxiedStack(Stack):
    code = ROOT

    def __init__(self, **options):
        self.public_url = f"https://{HOST}:{free_port()}"
        # With the final slash that an operator gets by copying from a browser.
        super().__init__(
            SITE_URL=f"{self.public_url}/",
            EMAIL_URL="consolemail://",
            TRUSTED_PROXY_COUNT="1",
            **options,
        )
        entrypoint = [word.replace("$$", "$") for word in SERVICES["proxy"]["entrypoint"]]
        caddyfile = self.folder / "Caddyfile"
        caddyfile.write_text(self._caddyfile())
        homes = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        self.root_certificate = self.folder / "caddy/pki/authorities/local/root.crt"
        self.proxy = self._process(
            "proxy",
            [*entrypoint, program("caddy"), "run", "--config", caddyfile],
            saying("certificate obtained successfully"),
            env={**self.environment, **homes},
        )

    @property
    def site_processes(self):
        return [*self.daphnes, self.proxy]

    def _caddyfile(self):
        """Only compose's DNS knows the name `web`, so the Daphnes are listed instead."""
        text = (self.code / "config/Caddyfile").read_text().replace("\n{\n", f"\n{{{CONFINED}", 1)
        text = text.replace("root * /srv", f"root * {self.folder / 'data'}")
        upstreams = " ".join(daphne.url for daphne in self.daphnes)
        return re.sub(r"dynamic a web 8000 {.*?}", f"to {upstreams}", text, flags=re.DOTALL)


class PublicSite(Site):
    def visitor(self, name="Zed", address=HOST):
        """`address` is the one on loopback that they come from."""
        visitor = super().visitor(name)
        visitor.http = self.enter_context(
            httpx.Client(
                base_url=self.url,
                follow_redirects=True,
                timeout=visitor.http.timeout,
                headers={"Origin": self.url},
                transport=httpx.HTTPTransport(local_address=address),
            )
        )
        return visitor
