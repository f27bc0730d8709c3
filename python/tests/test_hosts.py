"""The examples for real hosts, run as their comments say."""

import contextlib
import http.client
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import EXAMPLES, PATIENCE

import lurcher

HOSTS = {
    "gunicorn": "gunicorn --preload --workers 2 --max-requests 10 --no-control-socket -b fd://{} web_gunicorn:app",
    "uvicorn": "uvicorn --fd {} web_asyncio:app",
}


def post(address, body):
    with contextlib.closing(http.client.HTTPConnection(*address, timeout=PATIENCE)) as connection:
        connection.request("POST", "/", body)
        response = connection.getresponse()
        return response.status, response.read().decode()


@pytest.mark.parametrize("host", HOSTS)
def test_a_web_service_stores_each_request_once_and_stops_cleanly(own_server, tmp_path, host):
    bodies = [b"order %d" % n for n in range(60)]
    with socket.create_server(("127.0.0.1", 0)) as listener, (tmp_path / "log").open("w") as log:
        service = subprocess.Popen(
            [sys.executable, "-m", *HOSTS[host].format(listener.fileno()).split()],
            cwd=EXAMPLES,
            env=os.environ | {"LURCHER_URL": own_server.url},
            pass_fds=[listener.fileno()],
            stdout=log,
            stderr=log,
        )
        try:
            with ThreadPoolExecutor(4) as pool:
                answers = list(pool.map(lambda body: post(listener.getsockname(), body), bodies))
            assert post(listener.getsockname(), b"")[0] == 400
        finally:
            service.terminate()
            # Uvicorn raises the signal again once it has shut down.
            assert service.wait(PATIENCE) in (0, -signal.SIGTERM)
    logged = (tmp_path / "log").read_text()
    assert not any(word in logged for word in ("Traceback", "ERROR", "never closed")), logged
    with lurcher.connect(own_server.url) as client, client.consumer("shop", "orders", stop_at_end=True) as consumer:
        stored = {(201, f"{message.partition} {message.offset}"): message.payload for message in consumer}
    assert stored == dict(zip(answers, bodies, strict=True))
    assert len(stored) == len(bodies)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pool_of_processes_reads_everything(own_server, method):
    run = subprocess.run(
        [sys.executable, "-W", "ignore::DeprecationWarning", EXAMPLES / "process_pool.py", method],
        env=os.environ | {"LURCHER_URL": own_server.url},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "1000 messages add up to 500500\n", "")


def test_the_order_service_bills_each_order_once_and_keeps_its_totals_when_run_again(own_server):
    for totals in [500, 750], [500, 750, 1250, 1500]:
        run = subprocess.run(
            [sys.executable, EXAMPLES / "order_service.py"],
            env=os.environ | {"LURCHER_URL": own_server.url},
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert (run.returncode, run.stderr) == (0, "")
        billed = [f"billed b'ann' {cents} {{'source': 'web'}}" for cents in (500, 250)]
        assert run.stdout.splitlines() == ["refused: invalid_argument", *billed, f"totals {totals}", "sent 2"]
