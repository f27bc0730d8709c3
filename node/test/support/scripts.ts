// Scripts that run in processes of their own, and pieces to make them from.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { PACKAGE_ROOT } from "./fixtures.js";

/** How often a repeated test repeats. */
export const REPEAT = Number(process.env.LURCHER_REPEAT ?? 20);

/** Leaves `client` and `producer` open, on topic `t` of stream `s`. */
export const OPEN = `
  import { connect, setLogger } from "lurcher";
  const client = await connect(process.env.URL ?? "embedded+temp:");
  await client.ensureTopic("s", "t", { partitions: 1 });
  const producer = await client.producer("s", "t");
  globalThis.kept = [client, producer];`;

/** Follows `OPEN`, with a server's `env`. */
export const FREEZE = `
  process.kill(Number(process.env.SERVER_PID), "SIGSTOP");
  await (async () => { for (;;) await client.ping({ timeout: 200 }); })().catch(() => {});`;

/** Starts an ES module in a new process, which is killed at the end of the scope. */
export function startScript(source: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, ["--expose-gc", "--input-type=module", "--eval", source], {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: 120_000 + 1000 * REPEAT,
    killSignal: "SIGKILL",
  });
  let stdout = "";
  const reader = createInterface(child.stdout).on("line", (line) => (stdout += `${line}\n`));
  const lines: AsyncIterator<string, undefined> = reader[Symbol.asyncIterator]();
  const ended = Promise.all([text(child.stderr), once(child, "close")]).then(([stderr]) => {
    return { ending: child.signalCode ?? child.exitCode, stdout, stderr };
  });
  return {
    ended,
    line: async () => (await lines.next()).value ?? assert.fail(`the script ended: ${(await ended).stderr}`),
    kill: (signal: NodeJS.Signals) => child.kill(signal),
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

/** Runs a script, and checks that it ends by itself with status 0. */
export async function runScript(source: string, env: NodeJS.ProcessEnv = {}) {
  const { ending, stdout, stderr } = await startScript(source, env).ended;
  assert.equal(ending, 0, stderr);
  return { stdout, stderr };
}
