import assert from "node:assert/strict";
import { cp, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import * as imported from "lurcher";
import { PACKAGE_ROOT, temporaryFolder } from "./support/fixtures.js";

const require = createRequire(import.meta.url);

test("import and require give the same classes and functions", () => {
  assert.deepEqual({ ...imported }, { ...(require("lurcher") as object) });
  assert.equal(new imported.ClosedError("closed").name, "ClosedError");
});

test("internal modules cannot be imported", () => {
  assert.throws(() => require("lurcher/lib/runtime/native.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
});

test("a missing native module names the platform and the remedy", async () => {
  await using folder = await temporaryFolder();
  await cp(join(PACKAGE_ROOT, "lib"), join(folder.path, "lib"), { recursive: true });
  assert.throws(() => require(join(folder.path, "lib")), new RegExp(`for ${process.platform}-.*make dist-node`));
});

test("a native module from another version is refused", async () => {
  await using folder = await temporaryFolder();
  for (const part of ["lib", "prebuilds"]) {
    await cp(join(PACKAGE_ROOT, part), join(folder.path, part), { recursive: true });
  }
  const operations = join(folder.path, "lib", "generated", "operations.js");
  await writeFile(operations, (await readFile(operations, "utf8")).replace(/MODEL_HASH = "\w+"/, 'MODEL_HASH = "0"'));
  assert.throws(() => require(join(folder.path, "lib")), /from another version/);
});
