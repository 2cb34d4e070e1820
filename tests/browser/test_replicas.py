"""The set-up of docs/hosting.md: two replicas behind nginx, under a path prefix."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Visitor, free_port, running, serving

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
REPLICA = os.environ | {"STREAMLIT_SERVER_BASE_URL_PATH": "learn", "STREAMLIT_SERVER_COOKIE_SECRET": "the same on both"}


def nginx(folder, ports):
    """The command that runs the shipped configuration on other ports, and writes only inside the folder."""
    site = SITE.read_text()
    for shipped, port in ports.items():
        site = site.replace(f":{shipped}", f":{port}")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    return [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]


def replica_of(visitor):
    return next(cookie["value"] for cookie in visitor.context.cookies() if cookie["name"] == "replica")


def test_stopping_a_replica_loses_nobodys_work(browser, tmp_path):
    if NGINX is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    ports = {shipped: free_port() for shipped in (8080, 8501, 8502)}
    url = f"http://127.0.0.1:{ports[8080]}/learn"
    with ExitStack() as everything:
        replicas = {name: everything.enter_context(ExitStack()) for name in ("first", "second")}
        for stack, port in zip(replicas.values(), (ports[8501], ports[8502]), strict=True):
            stack.enter_context(serving(port=port, prefix="/learn", env=REPLICA))
        everything.enter_context(running(nginx(tmp_path, ports), url))
        visitors = {name: Visitor(browser, url) for name in ("Alpha", "Beta")}
        for name, visitor in visitors.items():
            everything.callback(visitor.context.close)
            with visitor.open("id3").new_run():
                visitor.edit_cell(0, 0, name)
            visitor.go_to(3)
        assert {replica_of(visitor) for visitor in visitors.values()} == {"first", "second"}

        moved, stopped = visitors["Alpha"], replica_of(visitors["Alpha"])
        with moved.reconnecting():
            replicas[stopped].close()
        # That it comes back must not draw away the frames and uploads of those who have moved.
        port = ports[8501 if stopped == "first" else 8502]
        everything.enter_context(serving(port=port, prefix="/learn", env=REPLICA))

        for name, visitor in visitors.items():
            expect(visitor.player).to_have_attribute("data-step", "3")
            expect(visitor.panel("rows")).to_contain_text(name)
            assert [other for other in visitors if other in visitor.page.content()] == [name]
        rows = "".join(f"v{i % 7},w{i % 11},c{i % 3}\n" for i in range(200))
        with moved.new_run():
            moved.upload("more.csv", f"one,two,class\n{rows}".encode())
        moved.go_to(moved.steps * 2 // 3)
        assert replica_of(moved) != stopped
