"""deploy/Caddyfile in a real Caddy, on loopback, with a certificate from Caddy's own authority."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.servers import ROOT

OFF_THE_INTERNET = """{
\tadmin off
\tdefault_bind 127.0.0.1
\tauto_https disable_redirects
\tlocal_certs
\tskip_install_trust
\tocsp_stapling off
}
"""


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextmanager
def caddy(folder, public_url, behind):
    program = shutil.which("caddy")
    assert program, "This needs Caddy. On Debian or Ubuntu: sudo apt-get install caddy"
    site = (ROOT / "deploy/Caddyfile").read_text(encoding="utf-8")
    for shown, here in {"games.example.org": public_url, "127.0.0.1:8642": behind}.items():
        assert shown in site
        site = site.replace(shown, here)
    (folder / "Caddyfile").write_text(OFF_THE_INTERNET + site, encoding="utf-8")
    options = {"cwd": folder, "env": {"HOME": str(folder)}, "text": True}
    with subprocess.Popen([program, "run"], stderr=subprocess.PIPE, **options) as process:
        try:
            said = ""
            # It logs this once the certificate is stored, and at once takes it into use.
            while "releasing lock" not in said:
                said += (more := process.stderr.readline())
                assert more, said
            yield
        finally:
            process.kill()
