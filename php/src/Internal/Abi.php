<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Internal;

/**
 * What the native library must agree with.
 *
 * @internal
 */
final class Abi
{
    public const MODEL_HASH = '2cd5da43728b6a3e';

    public const ECHO = 1;
    public const PEEK = 2;
    public const READY = 3;
    public const LOGS = 4;
    public const ATTACH = 5;
    public const WORK = 6;
    public const CANCELLED = 7;
    public const CONNECT = 16;
    public const CLIENT_GET_ME = 17;
    public const CLIENT_GET_CLIENT = 18;
    public const CLIENT_LIST_CLIENTS = 19;
    public const CLIENT_LIST_MEMBERSHIPS = 20;
    public const CLIENT_CREATE_GROUP = 21;
    public const CLIENT_GET_GROUP = 22;
    public const CLIENT_LIST_GROUPS = 23;
    public const CLIENT_LIST_MEMBERS = 24;
    public const CLIENT_DELETE_GROUP = 25;
    public const CLIENT_GET_OFFSET = 26;
    public const CLIENT_STORE_OFFSET = 27;
    public const CLIENT_DELETE_OFFSET = 28;
    public const CLIENT_LAG = 29;
    public const CLIENT_POLL = 30;
    public const CLIENT_SERVER_INFO = 31;
    public const CLIENT_CLUSTER = 32;
    public const CLIENT_DESCRIBE_OPTIONS = 33;
    public const CLIENT_RAW_REQUEST = 34;
    public const CLIENT_STATS = 35;
    public const CLIENT_SNAPSHOT = 36;
    public const CLIENT_CREATE_STREAM = 37;
    public const CLIENT_GET_STREAM = 38;
    public const CLIENT_LIST_STREAMS = 39;
    public const CLIENT_UPDATE_STREAM = 40;
    public const CLIENT_DELETE_STREAM = 41;
    public const CLIENT_PURGE_STREAM = 42;
    public const CLIENT_CREATE_TOKEN = 43;
    public const CLIENT_LIST_TOKENS = 44;
    public const CLIENT_DELETE_TOKEN = 45;
    public const CLIENT_CREATE_TOPIC = 46;
    public const CLIENT_ENSURE_TOPIC = 47;
    public const CLIENT_GET_TOPIC = 48;
    public const CLIENT_LIST_TOPICS = 49;
    public const CLIENT_UPDATE_TOPIC = 50;
    public const CLIENT_DELETE_TOPIC = 51;
    public const CLIENT_PURGE_TOPIC = 52;
    public const CLIENT_CREATE_PARTITIONS = 53;
    public const CLIENT_LIST_PARTITIONS = 54;
    public const CLIENT_DELETE_PARTITIONS = 55;
    public const CLIENT_DELETE_SEGMENTS = 56;
    public const CLIENT_CREATE_USER = 57;
    public const CLIENT_GET_USER = 58;
    public const CLIENT_LIST_USERS = 59;
    public const CLIENT_UPDATE_USER = 60;
    public const CLIENT_DELETE_USER = 61;
    public const CLIENT_CHANGE_PASSWORD = 62;
    public const CLIENT_GET_PERMISSIONS = 63;
    public const CLIENT_UPDATE_PERMISSIONS = 64;
    public const CLIENT_PING = 65;
    public const CLIENT_LOGIN = 66;
    public const CLIENT_LOGIN_WITH_TOKEN = 67;
    public const CLIENT_LOGOUT = 68;
    public const CLIENT_CLOSE = 69;
    public const CLIENT_CONSUMER = 70;
    public const CLIENT_NEXT_EVENT = 71;
    public const CLIENT_METRICS = 72;
    public const CLIENT_PROMETHEUS_METRICS = 73;
    public const CLIENT_PROCESSOR = 74;
    public const CLIENT_RESET_PROCESSOR = 75;
    public const CLIENT_PRODUCER = 76;
    public const CONSUMER_COMMIT = 77;
    public const CONSUMER_COMMIT_THROUGH = 78;
    public const CONSUMER_SEEK = 79;
    public const CONSUMER_PAUSE = 80;
    public const CONSUMER_RESUME = 81;
    public const CONSUMER_ASSIGNMENT = 82;
    public const CONSUMER_CLOSE = 83;
    public const PROCESSOR_STOP = 84;
    public const PROCESSOR_WAIT_UNTIL_STOPPED = 85;
    public const PROCESSOR_SHUTDOWN = 86;
    public const PROCESSOR_PAUSE = 87;
    public const PROCESSOR_RESUME = 88;
    public const PROCESSOR_STATUS = 89;
    public const PROCESSOR_NEXT_EVENT = 90;
    public const PROCESSOR_CLOSE = 91;
    public const PRODUCER_SEND = 92;
    public const PRODUCER_ENQUEUE = 93;
    public const PRODUCER_SEND_BATCH = 94;
    public const PRODUCER_FLUSH = 95;
    public const PRODUCER_CLOSE = 96;
    public const PRODUCER_SPOOL_STATUS = 97;
    public const PRODUCER_READ_REJECTED = 98;
    public const PRODUCER_CLEAR_REJECTED = 99;
    public const PRODUCER_CLOSE_SPOOL = 100;

    public const DECLARATIONS = <<<'C'
        typedef enum lurcher_status {
          LURCHER_STATUS_OK = 0,
          LURCHER_STATUS_ERROR = 1,
          LURCHER_STATUS_PENDING = 2,
          LURCHER_STATUS_CANCELLED = 3,
        } lurcher_status;
        typedef struct lurcher_buffer {
          uint8_t *data;
          size_t length;
          size_t capacity;
        } lurcher_buffer;
        const char *lurcher_model_hash(void);
        enum lurcher_status lurcher_call(uint64_t handle,
                                         uint32_t operation,
                                         const char *arguments,
                                         size_t length,
                                         int64_t timeout,
                                         uint64_t *call,
                                         struct lurcher_buffer *out);
        enum lurcher_status lurcher_wait(uint64_t call, int64_t slice, struct lurcher_buffer *out);
        bool lurcher_cancel(uint64_t call);
        uint64_t lurcher_queue_open(void);
        enum lurcher_status lurcher_queue_submit(uint64_t queue,
                                                 uint64_t id,
                                                 uint64_t handle,
                                                 uint32_t operation,
                                                 const char *arguments,
                                                 size_t length,
                                                 int64_t timeout,
                                                 struct lurcher_buffer *out);
        bool lurcher_queue_cancel(uint64_t queue, uint64_t id);
        enum lurcher_status lurcher_queue_drain(uint64_t queue, int64_t patience, struct lurcher_buffer *out);
        void lurcher_queue_close(uint64_t queue);
        enum lurcher_status lurcher_enqueue(uint64_t producer,
                                            const char *message,
                                            size_t length,
                                            struct lurcher_buffer *out);
        bool lurcher_take(uint64_t consumer, uint64_t ticket, uint32_t count);
        enum lurcher_status lurcher_logs(struct lurcher_buffer *out);
        void lurcher_release(uint64_t handle);
        uint64_t lurcher_open_handles(void);
        void lurcher_shutdown(int64_t timeout);
        void lurcher_free(struct lurcher_buffer *buffer);
        C;
}
