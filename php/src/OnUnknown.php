<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** What a producer does when it cannot tell whether the server stored a batch. */
enum OnUnknown: string
{
    /** Sends it again. Nothing is lost, and a duplicate is possible unless the server recognises the repeat. */
    case Resend = 'resend';

    /** Reports its messages with an unknown outcome. */
    case Fail = 'fail';
}
