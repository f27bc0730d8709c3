// Iterates over the events of a client or a processor.

import { ClosedError } from "../generated/errors.js";
import type { CallOptions } from "./values.js";

interface Source<Event> {
  nextEvent(options: CallOptions): Promise<Event | undefined>;
}

export async function* eventsOf<Event>(
  source: Source<Event>,
  options: CallOptions,
): AsyncGenerator<Event, void, undefined> {
  const endIfClosed = (error: unknown) => {
    if (error instanceof ClosedError) return undefined;
    throw error;
  };
  for (let event; (event = await source.nextEvent(options).catch(endIfClosed));) yield event;
}
