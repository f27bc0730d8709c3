"""Account balances that stay exact while the processes that keep them are killed.

Run it against a new server: `LURCHER_URL=iggy://user:password@host python balances.py`. A killed worker's partitions
move once the server has dropped it, which under protocol 0.12 takes over half a minute.
"""

import collections
import multiprocessing
import os
import random
import time
from multiprocessing.process import BaseProcess

import lurcher

URL = os.environ["LURCHER_URL"]
ACCOUNTS, ROUNDS, PAYMENTS_A_ROUND = 20, 5, 400


def book(item: lurcher.WorkItem) -> None:
    """Runs for many accounts at once, and for each account in order."""
    assert item.message
    time.sleep(0.005)  # Stands for a call to a slow service.
    balance = int(item.state or 0) + int(item.payload)
    # The state changes exactly once for each payment. The statement is sent at least once.
    item.put(str(balance))
    item.emit("bank", "statements", str(balance), key=item.key, headers=item.message.headers)


def work() -> None:
    with lurcher.connect(URL) as client:
        client.process("bank", "payments", book, group="ledger", state=True)


def start_worker() -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=work, daemon=True)
    worker.start()
    return worker


def main(client: lurcher.Client) -> None:
    client.ensure_topic("bank", "payments", partitions=4, durability="persisted")
    client.ensure_topic("bank", "statements")
    payments, statements = client.producer("bank", "payments"), client.consumer("bank", "statements")
    workers = collections.deque([start_worker(), start_worker()])

    balances = collections.Counter[str]()
    expected: list[int] = []
    stated = collections.Counter[int]()

    def audit(count: int) -> None:
        """Checks statements, repeated ones too, until this many payments have one."""
        while len(stated) < count:
            statement = next(statements)
            payment = int(statement.headers["payment"])
            if int(statement.payload) != expected[payment]:
                raise SystemExit(f"{statement} should say {expected[payment]}")
            stated[payment] += 1

    for _ in range(ROUNDS):
        for _ in range(PAYMENTS_A_ROUND):
            account, amount = f"account-{random.randrange(ACCOUNTS)}", random.randint(-500, 500)
            payments.enqueue(str(amount), key=account, headers={"payment": len(expected)})
            balances[account] += amount
            expected.append(balances[account])
        audit(len(expected) - PAYMENTS_A_ROUND // 2)
        workers.popleft().kill()  # SIGKILL, halfway through the round.
        workers.append(start_worker())

    audit(len(expected))
    for worker in workers:
        worker.kill()
    print(f"{len(stated)} payments, {ROUNDS} workers killed, and every balance is exact")
    print(f"{stated.total() - len(stated)} statements were sent again")


if __name__ == "__main__":
    with lurcher.connect(URL) as client:
        main(client)
