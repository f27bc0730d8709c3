"""Events and metrics, and that neither they nor anything else shows a secret."""

import asyncio

import pytest
from conftest import PATIENCE, Server

import lurcher


def test_events_are_iterated_until_the_client_closes(client):
    events = client.events(timeout=PATIENCE)
    assert next(events).kind is lurcher.ClientEventKind.CONNECTED
    with pytest.raises(lurcher.LurcherTimeoutError):
        next(client.events(timeout=0.01))
    client.consumer("shop", "orders", group="billing")
    assigned = next(events)
    assert (assigned.kind, assigned.group, assigned.partitions) == ("partitions_assigned", "billing", [0])
    client.close()
    assert list(events) == []


def test_closing_ends_a_task_that_waits_for_events():
    async def main():
        async def watch():
            return [event.kind async for event in client.events()]

        async with lurcher.aio.connect("embedded+temp:") as client:
            watching = asyncio.create_task(watch())
            await client.create_stream("shop")
        return await asyncio.wait_for(watching, PATIENCE)

    assert asyncio.run(main()) == ["connected"]


def test_no_secret_is_in_a_log_an_event_a_metric_an_error_or_a_repr(script, own_server):
    source = """
        import traceback
        logging.basicConfig(level=logging.DEBUG, stream=sys.stdout)
        secrets = dict(zip(["password", "encryption_key"], [input(), input()]))

        def show(call, *arguments, **options):
            try:
                print(repr(call(*arguments, **options)))
            except (lurcher.LurcherError, TypeError) as error:
                print("".join(traceback.format_exception(error)), repr(error), vars(error))

        client = lurcher.connect(url, encryption_key=secrets["encryption_key"], timeout=600)
        client.ensure_topic(*topic)
        token = client.create_token("token")
        print(token, file=sys.stderr)
        by_token = lurcher.connect(url, token=token, timeout=600)
        producer, consumer = client.producer(*topic), client.consumer(*topic, group="g")
        producer.send("a")
        print(client, producer, consumer, next(consumer), client.list_tokens())
        for bad in (url + "x", url + "?colour=1", url.replace("iggy", "kafka"), url.replace("root", "nobody")):
            show(lurcher.connect, bad)
        show(lurcher.connect, url, token=token + "x")
        show(lurcher.connect, url, encryption_key=secrets["encryption_key"] + "x")
        show(lurcher.connect, url, password=secrets["password"].encode())
        show(lurcher.connect, url, password=secrets["password"] + "\\ud800")
        show(client.create_user, "root", secrets["password"])
        show(client.change_password, "root", secrets["password"] + "x", secrets["password"])
        print("open")
        for it in (client, by_token):
            for event in it.events():
                print(event)
                if event.kind == "logged_in_again":
                    break
            print(it.metrics(), it.prometheus_metrics())
    """
    program, key = script(source, url=own_server.url), "sesame" * 5 + "!!"
    program.stdin.write(f"correct-horse\n{key}\n")
    program.stdin.flush()
    before = "".join(iter(lambda: program.stdout.readline() or "open\n", "open\n"))
    own_server.process.kill()
    own_server.process.wait()
    with Server(own_server.folder, own_server.address):
        shown = before + program.stdout.read()
        token = program.finish()[1].strip()
    for part in ("UnauthenticatedError", "TypeError", "WARNING:lurcher", "connection_lost", "sent_messages_total"):
        assert part in shown
    assert [secret for secret in ("correct-horse", "sesame", token) if secret in shown] == []
