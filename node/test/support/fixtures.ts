// Brokers and small conveniences that the tests share.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { type Client, connect, type ConsumerOptions, type Message, type ReceivedMessage, setLogger } from "lurcher";

export const PACKAGE_ROOT = join(__dirname, "..", "..");

export async function temporaryFolder(): Promise<{ path: string } & AsyncDisposable> {
  const path = await mkdtemp(join(tmpdir(), "lurcher-node-"));
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true }) };
}

/** A client whose topic `t` of stream `s` has one partition and holds `payloads`. */
export async function clientWith(payloads: (Message | string)[] = [], url = "embedded+temp:"): Promise<Client> {
  const client = await connect(url);
  await client.ensureTopic("s", "t", { partitions: 1 });
  await using producer = await client.producer("s", "t");
  if (payloads.length > 0) await producer.sendBatch(payloads);
  return client;
}

export async function readAll(client: Client, options: ConsumerOptions = {}): Promise<ReceivedMessage[]> {
  await using consumer = await client.consumer("s", "t", { ...options, stopAtEnd: true });
  const messages = [];
  for await (const message of consumer) messages.push(message);
  return messages;
}

export function texts(messages: (ReceivedMessage | undefined)[] | undefined): (string | undefined)[] | undefined {
  return messages?.map((message) => message?.payload.toString());
}

export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (!(await condition())) {
    assert(Date.now() < deadline, `still waiting for ${condition.toString()}`);
    await setTimeout(10);
  }
}

/** A promise that the test resolves. */
export function gate(): { opened: Promise<void>; open(): void } {
  let open = () => {};
  return { opened: new Promise((resolve) => (open = resolve)), open };
}

/** Collects log records until the end of the scope. */
export function captureLogs(): { text(): string } & Disposable {
  const lines: string[] = [];
  setLogger(({ level, message }) => lines.push(`${level} ${message}`));
  return { text: () => lines.join("\n"), [Symbol.dispose]: () => setLogger() };
}

async function launch(directory: string, address: string) {
  const binary = process.env.LURCHER_BIN ?? assert.fail('LURCHER_BIN is not set; run "make test-node"');
  const child = spawn(binary, ["serve", "--dir", directory, "--listen", address], {
    env: { ...process.env, IGGY_ROOT_USERNAME: "root", IGGY_ROOT_PASSWORD: "open-sesame" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(() => ["the server exited"]);
  const [line] = (await Promise.race([once(createInterface(child.stdout), "line"), failed])) as [string];
  assert.match(line, /^listening on /);
  const kill = () => (child.kill("SIGKILL"), exited);
  return { child, kill, address: line.slice("listening on ".length) };
}

export async function serve() {
  const folder = await temporaryFolder();
  let running = await launch(folder.path, "127.0.0.1:0");
  const url = `iggy://root:open-sesame@${running.address}`;
  return {
    url,
    /** For a script. */
    env: { URL: url, SERVER_PID: String(running.child.pid) },
    freeze: () => running.child.kill("SIGSTOP"),
    thaw: () => running.child.kill("SIGCONT"),
    async restart() {
      await running.kill();
      running = await launch(folder.path, running.address);
    },
    async [Symbol.asyncDispose]() {
      await running.kill();
      await folder[Symbol.asyncDispose]();
    },
  };
}
