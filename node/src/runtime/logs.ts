// Passes log records to the application.

import type { Reader } from "./reader.js";

const LEVELS = ["error", "warn", "info"] as const;

/** Something that happened in the background, such as a lost connection. */
export interface LogRecord {
  /** How serious it is, named as the methods of `console` are. */
  readonly level: "error" | "warn" | "info";
  /** What happened. It never holds a secret. */
  readonly message: string;
}

/** Receives log records. What it throws, or rejects with, is ignored. */
export type Logger = (record: LogRecord) => unknown;

const toConsole: Logger = ({ level, message }) => {
  if (level !== "info") console[level](`lurcher: ${message}`);
};

let current = toConsole;

/** Sends log records to `logger`. With none, as at first, warnings and errors go to the console. */
export function setLogger(logger: Logger = toConsole): void {
  if (typeof logger !== "function") throw new TypeError("cannot set the logger: it must be a function");
  current = logger;
}

export function log(level: LogRecord["level"], message: string): void {
  // The logger runs at once, as it must at exit. One that fails has nowhere to be reported.
  new Promise((resolve) => {
    resolve(current({ level, message }));
  }).catch(() => undefined);
}

/** Logs the native module's records. */
export function report(reader: Reader): void {
  for (let left = reader.varint(); left > 0; left--) log(reader.choice(LEVELS), reader.string());
}
