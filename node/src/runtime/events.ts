// Iterates over the events of a client or a processor.

import { ClosedError } from "../generated/errors.js";
import { iterate } from "./iterating.js";
import type { CallOptions } from "./values.js";

interface Source<Event> {
  nextEvent(options: CallOptions): Promise<Event | undefined>;
}

export function eventsOf<Event extends object>(
  source: Source<Event>,
  options: CallOptions,
): AsyncIterableIterator<Event> {
  const endIfClosed = (error: unknown) => {
    if (error instanceof ClosedError) return undefined;
    throw error;
  };
  return iterate(() => source.nextEvent(options).catch(endIfClosed));
}
