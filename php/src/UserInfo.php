<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;

/** A user. */
final readonly class UserInfo
{
    /**
     * @param int $id The id that the server gave them.
     * @param string $username Their name.
     * @param DateTimeImmutable $createdAt When they were created.
     * @param UserStatus|string $status Whether they may log in.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $id,
        public string $username,
        public DateTimeImmutable $createdAt,
        public UserStatus|string $status,
    ) {
    }
}
