// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

/** One of the native module's operations. */
export interface Operation {
  number: number;
  /** What an error calls it. */
  name: string;
  /** The properties that its options may have. */
  options: readonly string[];
  /** Whether its result is a handle. */
  opens?: boolean;
  /** Whether `timeout` is one of its arguments, and so not a limit on the call. */
  ownTimeout?: boolean;
}

export const MODEL_HASH = "2cd5da43728b6a3e";

export const ECHO: Operation = { number: 1, name: "echo", options: ["timeout", "signal"] };
export const PEEK: Operation = { number: 2, name: "next", options: ["timeout", "signal"] };
export const READY: Operation = { number: 3, name: "ready", options: ["timeout", "signal"] };
export const LOGS: Operation = { number: 4, name: "logs", options: ["timeout", "signal"] };
export const ATTACH: Operation = { number: 5, name: "attach", options: ["timeout", "signal"] };
export const WORK: Operation = { number: 6, name: "work", options: ["timeout", "signal"] };
export const CANCELLED: Operation = { number: 7, name: "cancelled", options: ["timeout", "signal"] };
export const CONNECT: Operation = {
  number: 16,
  name: "connect",
  options: [
    "timeout",
    "wait",
    "username",
    "password",
    "token",
    "tlsCaPem",
    "tlsCaFile",
    "tlsDomain",
    "encryptionKey",
    "signal",
  ],
  opens: true,
  ownTimeout: true,
};
export const CLIENT_GET_ME: Operation = { number: 17, name: "getMe", options: ["timeout", "signal"] };
export const CLIENT_GET_CLIENT: Operation = { number: 18, name: "getClient", options: ["timeout", "signal"] };
export const CLIENT_LIST_CLIENTS: Operation = { number: 19, name: "listClients", options: ["timeout", "signal"] };
export const CLIENT_LIST_MEMBERSHIPS: Operation = {
  number: 20,
  name: "listMemberships",
  options: ["timeout", "signal"],
};
export const CLIENT_CREATE_GROUP: Operation = { number: 21, name: "createGroup", options: ["timeout", "signal"] };
export const CLIENT_GET_GROUP: Operation = { number: 22, name: "getGroup", options: ["timeout", "signal"] };
export const CLIENT_LIST_GROUPS: Operation = { number: 23, name: "listGroups", options: ["timeout", "signal"] };
export const CLIENT_LIST_MEMBERS: Operation = { number: 24, name: "listMembers", options: ["timeout", "signal"] };
export const CLIENT_DELETE_GROUP: Operation = { number: 25, name: "deleteGroup", options: ["timeout", "signal"] };
export const CLIENT_GET_OFFSET: Operation = {
  number: 26,
  name: "getOffset",
  options: ["group", "name", "externalGroup", "timeout", "signal"],
};
export const CLIENT_STORE_OFFSET: Operation = {
  number: 27,
  name: "storeOffset",
  options: ["group", "name", "externalGroup", "timeout", "signal"],
};
export const CLIENT_DELETE_OFFSET: Operation = {
  number: 28,
  name: "deleteOffset",
  options: ["group", "name", "externalGroup", "timeout", "signal"],
};
export const CLIENT_LAG: Operation = {
  number: 29,
  name: "lag",
  options: ["group", "name", "externalGroup", "timeout", "signal"],
};
export const CLIENT_POLL: Operation = { number: 30, name: "poll", options: ["start", "count", "timeout", "signal"] };
export const CLIENT_SERVER_INFO: Operation = { number: 31, name: "serverInfo", options: ["timeout", "signal"] };
export const CLIENT_CLUSTER: Operation = { number: 32, name: "cluster", options: ["timeout", "signal"] };
export const CLIENT_DESCRIBE_OPTIONS: Operation = {
  number: 33,
  name: "describeOptions",
  options: ["timeout", "signal"],
};
export const CLIENT_RAW_REQUEST: Operation = { number: 34, name: "rawRequest", options: ["timeout", "signal"] };
export const CLIENT_STATS: Operation = { number: 35, name: "stats", options: ["timeout", "signal"] };
export const CLIENT_SNAPSHOT: Operation = {
  number: 36,
  name: "snapshot",
  options: ["parts", "compression", "timeout", "signal"],
};
export const CLIENT_CREATE_STREAM: Operation = { number: 37, name: "createStream", options: ["timeout", "signal"] };
export const CLIENT_GET_STREAM: Operation = { number: 38, name: "getStream", options: ["timeout", "signal"] };
export const CLIENT_LIST_STREAMS: Operation = { number: 39, name: "listStreams", options: ["timeout", "signal"] };
export const CLIENT_UPDATE_STREAM: Operation = { number: 40, name: "updateStream", options: ["timeout", "signal"] };
export const CLIENT_DELETE_STREAM: Operation = { number: 41, name: "deleteStream", options: ["timeout", "signal"] };
export const CLIENT_PURGE_STREAM: Operation = { number: 42, name: "purgeStream", options: ["timeout", "signal"] };
export const CLIENT_CREATE_TOKEN: Operation = {
  number: 43,
  name: "createToken",
  options: ["expiry", "timeout", "signal"],
};
export const CLIENT_LIST_TOKENS: Operation = { number: 44, name: "listTokens", options: ["timeout", "signal"] };
export const CLIENT_DELETE_TOKEN: Operation = { number: 45, name: "deleteToken", options: ["timeout", "signal"] };
export const CLIENT_CREATE_TOPIC: Operation = {
  number: 46,
  name: "createTopic",
  options: [
    "partitions",
    "durability",
    "consumerOffsetDurability",
    "segmentSize",
    "messagesRequiredToSave",
    "sizeOfMessagesRequiredToSave",
    "preallocateSegments",
    "messageExpiry",
    "maxTopicSize",
    "compressionAlgorithm",
    "replicationFactor",
    "partitionResizePolicy",
    "other",
    "timeout",
    "signal",
  ],
};
export const CLIENT_ENSURE_TOPIC: Operation = {
  number: 47,
  name: "ensureTopic",
  options: [
    "partitions",
    "durability",
    "consumerOffsetDurability",
    "segmentSize",
    "messagesRequiredToSave",
    "sizeOfMessagesRequiredToSave",
    "preallocateSegments",
    "messageExpiry",
    "maxTopicSize",
    "compressionAlgorithm",
    "replicationFactor",
    "partitionResizePolicy",
    "other",
    "timeout",
    "signal",
  ],
};
export const CLIENT_GET_TOPIC: Operation = { number: 48, name: "getTopic", options: ["timeout", "signal"] };
export const CLIENT_LIST_TOPICS: Operation = { number: 49, name: "listTopics", options: ["timeout", "signal"] };
export const CLIENT_UPDATE_TOPIC: Operation = {
  number: 50,
  name: "updateTopic",
  options: ["name", "messageExpiry", "maxTopicSize", "compressionAlgorithm", "other", "timeout", "signal"],
};
export const CLIENT_DELETE_TOPIC: Operation = { number: 51, name: "deleteTopic", options: ["timeout", "signal"] };
export const CLIENT_PURGE_TOPIC: Operation = { number: 52, name: "purgeTopic", options: ["timeout", "signal"] };
export const CLIENT_CREATE_PARTITIONS: Operation = {
  number: 53,
  name: "createPartitions",
  options: ["timeout", "signal"],
};
export const CLIENT_LIST_PARTITIONS: Operation = { number: 54, name: "listPartitions", options: ["timeout", "signal"] };
export const CLIENT_DELETE_PARTITIONS: Operation = {
  number: 55,
  name: "deletePartitions",
  options: ["timeout", "signal"],
};
export const CLIENT_DELETE_SEGMENTS: Operation = { number: 56, name: "deleteSegments", options: ["timeout", "signal"] };
export const CLIENT_CREATE_USER: Operation = {
  number: 57,
  name: "createUser",
  options: ["status", "permissions", "timeout", "signal"],
};
export const CLIENT_GET_USER: Operation = { number: 58, name: "getUser", options: ["timeout", "signal"] };
export const CLIENT_LIST_USERS: Operation = { number: 59, name: "listUsers", options: ["timeout", "signal"] };
export const CLIENT_UPDATE_USER: Operation = {
  number: 60,
  name: "updateUser",
  options: ["username", "status", "timeout", "signal"],
};
export const CLIENT_DELETE_USER: Operation = { number: 61, name: "deleteUser", options: ["timeout", "signal"] };
export const CLIENT_CHANGE_PASSWORD: Operation = { number: 62, name: "changePassword", options: ["timeout", "signal"] };
export const CLIENT_GET_PERMISSIONS: Operation = { number: 63, name: "getPermissions", options: ["timeout", "signal"] };
export const CLIENT_UPDATE_PERMISSIONS: Operation = {
  number: 64,
  name: "updatePermissions",
  options: ["timeout", "signal"],
};
export const CLIENT_PING: Operation = { number: 65, name: "ping", options: ["timeout", "signal"] };
export const CLIENT_LOGIN: Operation = { number: 66, name: "login", options: ["timeout", "signal"] };
export const CLIENT_LOGIN_WITH_TOKEN: Operation = {
  number: 67,
  name: "loginWithToken",
  options: ["timeout", "signal"],
};
export const CLIENT_LOGOUT: Operation = { number: 68, name: "logout", options: ["timeout", "signal"] };
export const CLIENT_CLOSE: Operation = { number: 69, name: "close", options: ["timeout", "signal"] };
export const CLIENT_CONSUMER: Operation = {
  number: 70,
  name: "consumer",
  options: [
    "group",
    "name",
    "partitions",
    "start",
    "commit",
    "stopAtEnd",
    "batchSize",
    "prefetchBytes",
    "pollInterval",
    "timeout",
    "signal",
  ],
  opens: true,
};
export const CLIENT_NEXT_EVENT: Operation = { number: 71, name: "nextEvent", options: ["timeout", "signal"] };
export const CLIENT_METRICS: Operation = { number: 72, name: "metrics", options: [] };
export const CLIENT_PROMETHEUS_METRICS: Operation = { number: 73, name: "prometheusMetrics", options: [] };
export const CLIENT_PROCESSOR: Operation = {
  number: 74,
  name: "processor",
  options: [
    "group",
    "order",
    "concurrency",
    "batchSize",
    "keyHeader",
    "start",
    "stopAtEnd",
    "maxAttempts",
    "retryDelay",
    "maxRetryDelay",
    "onExhausted",
    "deadLetterTopic",
    "deadLetterStream",
    "state",
    "progress",
    "acceptUnpersisted",
    "saveInterval",
    "window",
    "bufferBytes",
    "cacheBytes",
    "unloadAfter",
    "stallAfter",
    "drainTimeout",
    "stopTimeout",
    "pollInterval",
    "timeout",
    "signal",
  ],
  opens: true,
};
export const CLIENT_BATCH_PROCESSOR: Operation = {
  number: 74,
  name: "batchProcessor",
  options: [
    "group",
    "order",
    "concurrency",
    "batchSize",
    "keyHeader",
    "start",
    "stopAtEnd",
    "maxAttempts",
    "retryDelay",
    "maxRetryDelay",
    "onExhausted",
    "deadLetterTopic",
    "deadLetterStream",
    "state",
    "progress",
    "acceptUnpersisted",
    "saveInterval",
    "window",
    "bufferBytes",
    "cacheBytes",
    "unloadAfter",
    "stallAfter",
    "drainTimeout",
    "stopTimeout",
    "pollInterval",
    "timeout",
    "signal",
  ],
  opens: true,
};
export const CLIENT_PROCESS: Operation = {
  number: 74,
  name: "process",
  options: [
    "group",
    "order",
    "concurrency",
    "batchSize",
    "keyHeader",
    "start",
    "stopAtEnd",
    "maxAttempts",
    "retryDelay",
    "maxRetryDelay",
    "onExhausted",
    "deadLetterTopic",
    "deadLetterStream",
    "state",
    "progress",
    "acceptUnpersisted",
    "saveInterval",
    "window",
    "bufferBytes",
    "cacheBytes",
    "unloadAfter",
    "stallAfter",
    "drainTimeout",
    "stopTimeout",
    "pollInterval",
    "signal",
  ],
  opens: true,
};
export const CLIENT_PROCESS_BATCHES: Operation = {
  number: 74,
  name: "processBatches",
  options: [
    "group",
    "order",
    "concurrency",
    "batchSize",
    "keyHeader",
    "start",
    "stopAtEnd",
    "maxAttempts",
    "retryDelay",
    "maxRetryDelay",
    "onExhausted",
    "deadLetterTopic",
    "deadLetterStream",
    "state",
    "progress",
    "acceptUnpersisted",
    "saveInterval",
    "window",
    "bufferBytes",
    "cacheBytes",
    "unloadAfter",
    "stallAfter",
    "drainTimeout",
    "stopTimeout",
    "pollInterval",
    "signal",
  ],
  opens: true,
};
export const CLIENT_RESET_PROCESSOR: Operation = { number: 75, name: "resetProcessor", options: ["timeout", "signal"] };
export const CLIENT_PRODUCER: Operation = {
  number: 76,
  name: "producer",
  options: [
    "requireDurability",
    "deliveryTimeout",
    "onUnknown",
    "bufferBytes",
    "batchBytes",
    "spoolDirectory",
    "spoolBytes",
    "spoolDurability",
    "timeout",
    "signal",
  ],
  opens: true,
};
export const CONSUMER_COMMIT: Operation = { number: 77, name: "commit", options: ["timeout", "signal"] };
export const CONSUMER_COMMIT_THROUGH: Operation = { number: 78, name: "commitThrough", options: ["timeout", "signal"] };
export const CONSUMER_SEEK: Operation = { number: 79, name: "seek", options: ["partitions", "timeout", "signal"] };
export const CONSUMER_PAUSE: Operation = { number: 80, name: "pause", options: ["partitions"] };
export const CONSUMER_RESUME: Operation = { number: 81, name: "resume", options: ["partitions"] };
export const CONSUMER_ASSIGNMENT: Operation = { number: 82, name: "assignment", options: [] };
export const CONSUMER_CLOSE: Operation = { number: 83, name: "close", options: ["timeout", "signal"] };
export const PROCESSOR_STOP: Operation = { number: 84, name: "stop", options: [] };
export const PROCESSOR_WAIT_UNTIL_STOPPED: Operation = {
  number: 85,
  name: "waitUntilStopped",
  options: ["timeout", "signal"],
};
export const PROCESSOR_SHUTDOWN: Operation = { number: 86, name: "shutdown", options: ["drain", "timeout", "signal"] };
export const PROCESSOR_PAUSE: Operation = { number: 87, name: "pause", options: ["partitions"] };
export const PROCESSOR_RESUME: Operation = { number: 88, name: "resume", options: ["partitions"] };
export const PROCESSOR_STATUS: Operation = { number: 89, name: "status", options: [] };
export const PROCESSOR_NEXT_EVENT: Operation = { number: 90, name: "nextEvent", options: ["timeout", "signal"] };
export const PROCESSOR_CLOSE: Operation = { number: 91, name: "close", options: ["timeout", "signal"] };
export const PRODUCER_SEND: Operation = { number: 92, name: "send", options: ["timeout", "signal"] };
export const PRODUCER_ENQUEUE: Operation = { number: 93, name: "enqueue", options: ["timeout", "signal"] };
export const PRODUCER_SEND_BATCH: Operation = { number: 94, name: "sendBatch", options: ["timeout", "signal"] };
export const PRODUCER_FLUSH: Operation = { number: 95, name: "flush", options: ["timeout", "signal"] };
export const PRODUCER_CLOSE: Operation = { number: 96, name: "close", options: ["timeout", "signal"] };
export const PRODUCER_SPOOL_STATUS: Operation = { number: 97, name: "spoolStatus", options: ["timeout", "signal"] };
export const PRODUCER_READ_REJECTED: Operation = { number: 98, name: "readRejected", options: ["timeout", "signal"] };
export const PRODUCER_CLEAR_REJECTED: Operation = { number: 99, name: "clearRejected", options: ["timeout", "signal"] };
export const PRODUCER_CLOSE_SPOOL: Operation = { number: 100, name: "closeSpool", options: ["timeout", "signal"] };
