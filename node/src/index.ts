// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

/// <reference types="node" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />

export {
  LurcherError,
  NotFoundError,
  AlreadyExistsError,
  ConflictError,
  InvalidArgumentError,
  UnauthenticatedError,
  PermissionDeniedError,
  UnsupportedError,
  TimeoutError,
  UnavailableError,
  OutcomeUnknownError,
  DeliveryFailedError,
  BufferFullError,
  FencedError,
  ClosedError,
  ProtocolError,
  StorageError,
  InternalError,
  HandlerFailedError,
  type ErrorDetails,
} from "./generated/errors.js";
export * from "./generated/objects.js";
export * from "./generated/types.js";
export type { BatchHandler, Handler, WorkItem } from "./runtime/item.js";
export { type Logger, type LogRecord, setLogger } from "./runtime/logs.js";
export type * from "./runtime/values.js";
