<?php

// Name this file in opcache.preload, or require it from your own, to use Lurcher under `ffi.enable=preload`.

declare(strict_types=1);

require_once __DIR__ . '/src/Internal/Library.php';
