import asyncio
import socket
import struct
from unittest.mock import Mock

import pytest
from aiohttp import StreamReader
from aiohttp.test_utils import make_mocked_request

from tests.clients import get, new_token, post_table
from whoopee.protocol.refusals import Refused
from whoopee.server import api
from whoopee.server.limits import Limits

POSTS = ("/api/tables", "/api/replays", "/api/games/gus/deck", "/api/games/gus/print.pdf")
UPGRADE = (
    "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


def head(method, path, more=""):
    bearer = f"Authorization: Bearer {new_token()}"
    return f"{method} {path} HTTP/1.1\r\nHost: a\r\n{bearer}\r\n{more}\r\n".encode()


def test_a_phone_may_drop_at_any_point_of_any_request(start_server):
    server = start_server(limits=False)
    code = post_table(server.url, new_token(), game="gus").json()["code"]
    requests = [head("GET", f"/t/{code}/ws", UPGRADE) + b"\x81\x85half"]
    requests += [head("GET", it) for it in ("/web/font.ttf", "/api/tables", "/a/b", "/offline.js")]
    for path in POSTS:
        requests += [
            head("POST", path, "Content-Length: 2\r\n") + b"{}",
            head("POST", path, "Content-Length: 9\r\nExpect: 100-continue\r\n"),
            head("POST", path, "Transfer-Encoding: chunked\r\n") + b"2\r\n{}\r\nzz\r\n",
        ]
    for request in requests:
        for length in (0, 20, len(request) - 5, len(request) - 1, len(request)):
            for reset in (0, 1):
                with socket.create_connection(("127.0.0.1", server.port)) as line:
                    line.setsockopt(
                        socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0)
                    )
                    line.sendall(request[:length])
        assert get(f"{server.url}/healthz").is_success
    server.process.terminate()
    assert server.process.wait(20) == 0
    assert server.log.read_text() == ""


@pytest.mark.parametrize("path", POSTS)
async def test_a_body_that_stalls_is_refused(serve_here, monkeypatch, path):
    monkeypatch.setattr(api, "UPLOAD_SECONDS", 0.01)
    http = await serve_here(Limits())
    reader, writer = await asyncio.open_connection("127.0.0.1", http.base_url.port)
    writer.write(head("POST", path, "Content-Length: 9\r\n") + b"{")
    assert b" 408 " in await reader.readline()
    writer.close()


async def test_a_sender_that_went_just_before_its_body_was_asked_for_is_not_a_bug():
    """On a real connection this takes a busy server, and luck."""
    protocol = Mock(connected=False)
    body = StreamReader(protocol, 1024, loop=asyncio.get_running_loop())
    request = make_mocked_request("POST", "/", protocol=protocol, payload=body)
    protocol.transport = None
    with pytest.raises(Refused, match="didn't arrive"):
        await api.upload(request, 9)
