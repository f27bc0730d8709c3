// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

import { conceal } from "../runtime/checks.js";
import type { ErrorKind, Undelivered } from "./types.js";

/** What an error says beside its kind and message. */
export interface ErrorDetails {
  code?: number | undefined;
  retryable?: boolean;
  undelivered?: Undelivered[];
}

/**
 * A failed call.
 *
 * There is a subclass for each kind.
 */
export abstract class LurcherError extends Error {
  /** What went wrong. */
  abstract readonly kind: ErrorKind;
  /** The server's error code, if it gave one. */
  readonly code: number | undefined;
  /** Whether trying again is safe and may succeed. */
  readonly retryable: boolean;
  /** The messages that were not acknowledged, in order for each partition. Empty unless delivery failed. */
  readonly undelivered: Undelivered[];

  constructor(message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = details.code;
    this.retryable = details.retryable ?? false;
    this.undelivered = details.undelivered ?? [];
    // An uncaught error would otherwise print the application's messages.
    conceal<LurcherError>(this, "undelivered");
  }
}

/** A stream, topic, partition, group or offset does not exist. */
export class NotFoundError extends LurcherError {
  static {
    this.prototype.name = "NotFoundError";
  }
  readonly kind = "not_found";
}

/** The name is taken. */
export class AlreadyExistsError extends LurcherError {
  static {
    this.prototype.name = "AlreadyExistsError";
  }
  readonly kind = "already_exists";
}

/** The call contradicts the present state, such as a topic with other options or a directory in use. */
export class ConflictError extends LurcherError {
  static {
    this.prototype.name = "ConflictError";
  }
  readonly kind = "conflict";
}

/** An argument is not valid, and the call did nothing. */
export class InvalidArgumentError extends LurcherError {
  static {
    this.prototype.name = "InvalidArgumentError";
  }
  readonly kind = "invalid_argument";
}

/** The login was refused, or there is none. */
export class UnauthenticatedError extends LurcherError {
  static {
    this.prototype.name = "UnauthenticatedError";
  }
  readonly kind = "unauthenticated";
}

/** The user lacks the permission. */
export class PermissionDeniedError extends LurcherError {
  static {
    this.prototype.name = "PermissionDeniedError";
  }
  readonly kind = "permission_denied";
}

/** The server, or this client, lacks the feature. */
export class UnsupportedError extends LurcherError {
  static {
    this.prototype.name = "UnsupportedError";
  }
  readonly kind = "unsupported";
}

/** Time ran out. A write was not applied. */
export class TimeoutError extends LurcherError {
  static {
    this.prototype.name = "TimeoutError";
  }
  readonly kind = "timeout";
}

/** The server could not be reached, or would not take the request. A write was not applied. */
export class UnavailableError extends LurcherError {
  static {
    this.prototype.name = "UnavailableError";
  }
  readonly kind = "unavailable";
}

/** A write may or may not have been applied. */
export class OutcomeUnknownError extends LurcherError {
  static {
    this.prototype.name = "OutcomeUnknownError";
  }
  readonly kind = "outcome_unknown";
}

/** Some messages were not acknowledged. The error lists each of them. */
export class DeliveryFailedError extends LurcherError {
  static {
    this.prototype.name = "DeliveryFailedError";
  }
  readonly kind = "delivery_failed";
}

/** The producer's buffer or spool had no room in time, and the message was not accepted. */
export class BufferFullError extends LurcherError {
  static {
    this.prototype.name = "BufferFullError";
  }
  readonly kind = "buffer_full";
}

/** The partition now belongs to another member of the group. */
export class FencedError extends LurcherError {
  static {
    this.prototype.name = "FencedError";
  }
  readonly kind = "fenced";
}

/** The client, producer or consumer is closed. */
export class ClosedError extends LurcherError {
  static {
    this.prototype.name = "ClosedError";
  }
  readonly kind = "closed";
}

/** The peer does not speak the Iggy protocol, sent damaged data, or has a certificate that is not trusted. */
export class ProtocolError extends LurcherError {
  static {
    this.prototype.name = "ProtocolError";
  }
  readonly kind = "protocol";
}

/** A disk failed, is full, or holds damaged data. */
export class StorageError extends LurcherError {
  static {
    this.prototype.name = "StorageError";
  }
  readonly kind = "storage";
}

/** A fault in Lurcher or in the server. */
export class InternalError extends LurcherError {
  static {
    this.prototype.name = "InternalError";
  }
  readonly kind = "internal";
}

/** A processor stopped because its handler failed, rejected an item or used up an item's attempts. */
export class HandlerFailedError extends LurcherError {
  static {
    this.prototype.name = "HandlerFailedError";
  }
  readonly kind = "handler_failed";
}

export const ERROR_CLASSES = {
  not_found: NotFoundError,
  already_exists: AlreadyExistsError,
  conflict: ConflictError,
  invalid_argument: InvalidArgumentError,
  unauthenticated: UnauthenticatedError,
  permission_denied: PermissionDeniedError,
  unsupported: UnsupportedError,
  timeout: TimeoutError,
  unavailable: UnavailableError,
  outcome_unknown: OutcomeUnknownError,
  delivery_failed: DeliveryFailedError,
  buffer_full: BufferFullError,
  fenced: FencedError,
  closed: ClosedError,
  protocol: ProtocolError,
  storage: StorageError,
  internal: InternalError,
  handler_failed: HandlerFailedError,
};
