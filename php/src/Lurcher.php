<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateInterval;
use Lurcher\Exception\LurcherException;
use Lurcher\Internal\Encode;
use Lurcher\Internal\Handle;
use Lurcher\Internal\Log;
use Lurcher\Internal\Write;
use SensitiveParameter;

/** A client for the Apache Iggy streaming server, with an embedded broker. Start with `connect`. */
final class Lurcher
{
    /**
     * Connects to an Iggy server, or opens an embedded broker, and returns once logged in.
     *
     * The URL is `iggy://user:password@host:port`, or `embedded:` followed by a directory, or `embedded+temp:` for a
     * directory that is removed on close. `iggy+ws://` is WebSocket and `iggy+quic://` is QUIC, and `?tls=true` turns
     * TLS on. A server that cannot be reached is tried again until the time limit.
     *
     * @param DateInterval|float|int|null $timeout
     *     The time limit for connecting, and for later calls that are given none. The default is 30 seconds.
     * @param bool|null $wait
     *     Whether to wait for the login, which is the default. If false, the client connects in the background.
     * @param string|null $username The user to log in as, in place of the one in the URL.
     * @param string|null $password The password, in place of the one in the URL. It needs no escaping here.
     * @param string|null $token A personal access token to log in with, in place of a user and password.
     * @param string|null $tlsCaPem
     *     The CA certificates to trust, as PEM text, in place of the system's and of the URL's `tls_ca_file`.
     * @param string|null $tlsCaFile
     *     The path of a PEM file with the CA certificates to trust, in place of the system's and of the URL's.
     * @param string|null $tlsDomain
     *     The name that the server's certificate must bear, in place of the URL's `tls_domain` or host.
     * @param string|null $encryptionKey
     *     A key of 32 bytes. Payloads, keys and headers are encrypted with it before they are sent, and decrypted when
     *     they are read, as the official SDKs do it (AES-256-GCM).
     * @param bool $persistent
     *     Keeps the client open after this request, and gives it to this worker's later requests that connect with the
     *     same arguments. Producers and consumers still close with their request.
     * @throws LurcherException
     */
    public static function connect(
        #[SensitiveParameter] string $url,
        DateInterval|float|int|null $timeout = null,
        ?bool $wait = null,
        ?string $username = null,
        #[SensitiveParameter] ?string $password = null,
        #[SensitiveParameter] ?string $token = null,
        ?string $tlsCaPem = null,
        ?string $tlsCaFile = null,
        ?string $tlsDomain = null,
        #[SensitiveParameter] ?string $encryptionKey = null,
        bool $persistent = false,
    ): Client {
        $arguments = Write::string($url, 'url')
            . Encode::connectOptionsFields(
                $timeout,
                $wait,
                $username,
                $password,
                $token,
                $tlsCaPem,
                $tlsCaFile,
                $tlsDomain,
                $encryptionKey,
            );
        return new Client(Handle::connect($arguments, $persistent));
    }

    /**
     * Sets where log records go. Without a logger, warnings and errors go to `error_log`.
     *
     * It gets a PSR-3 level and a message, so `$logger->log(...)` fits. It runs during Lurcher's calls.
     *
     * @param (callable(string, string): mixed)|null $logger
     */
    public static function setLogger(?callable $logger): void
    {
        Log::$callback = $logger === null ? null : $logger(...);
    }

    private function __construct()
    {
    }
}
