import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { PACKAGE_ROOT, serve, temporaryFolder } from "./support/fixtures.js";

async function run(example: string, args: string[] = [], cwd?: string): Promise<string> {
  const path = join(PACKAGE_ROOT, "examples", example);
  return (await promisify(execFile)(process.execPath, [path, ...args], { cwd, timeout: 120_000 })).stdout;
}

test("the quick start runs", async () => {
  await using folder = await temporaryFolder();
  assert.equal(await run("quick-start.mjs", [], folder.path), "0n paid { source: 'web' }\n1n shipped {}\n");
});

test("the balances example runs", async () => {
  assert.match(await run("balances.mjs"), /^Each of 20 accounts/);
});

test("the worker threads example runs on an embedded directory and on a server", async () => {
  await using folder = await temporaryFolder();
  await using server = await serve();
  for (const url of [`embedded:${folder.path}`, server.url])
    assert.match(await run("threads.mjs", [url]), /^All 200 jobs/);
});
