<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** An option that a server knows. */
final readonly class OptionInfo
{
    /**
     * @param string $key Its key.
     * @param string|null $defaultValue Its default as text, if it has one.
     * @param bool|null $updatable Whether it can be changed after creation, if the server says.
     * @param string $description The server's description of it.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public string $key,
        public ?string $defaultValue,
        public ?bool $updatable,
        public string $description,
    ) {
    }
}
