// Loads the native module, which is built from `native/`.

import { MODEL_HASH } from "../generated/operations.js";

/** The end of a call: an encoded result or, if it failed, an encoded error. */
export interface Outcome {
  failed: boolean;
  bytes: Buffer;
}

export interface Port {
  submit(
    id: number,
    handle: number,
    operation: number,
    opens: boolean,
    bytes: Buffer,
    length: number,
    timeout: number | undefined,
  ): Outcome | null;
  cancel(id: number): boolean;
  drain(isExiting: boolean): Buffer;
  release(handle: number): void;
  keepAlive(alive: boolean): void;
}

interface Native {
  Port: new (wake: () => void) => Port;
  enqueue(producer: number, bytes: Buffer, length: number): boolean | Buffer;
  take(consumer: number, ticket: number, count: number): boolean;
  shutdown(): Buffer;
  guardSignals(isMainThread: boolean): void;
  modelHash(): string;
  openHandles(): number;
}

function load(): Native {
  const platform = `${process.platform}-${process.arch}`;
  const remedy = 'install a package that "make dist-node" built for this platform';
  let loaded: Native;
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- an addon cannot be imported
    loaded = require(`../../prebuilds/${platform}/lurcher.node`) as Native;
  } catch (cause) {
    const reason = String(cause).split("\n", 1).join();
    throw new Error(`cannot load Lurcher's native module for ${platform} (${reason}); ${remedy}`, { cause });
  }
  if (loaded.modelHash() !== MODEL_HASH) {
    throw new Error(`cannot load Lurcher: its native module is from another version; ${remedy}`);
  }
  return loaded;
}

export const native = load();
