<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use Lurcher\Message;

/**
 * Encodes a list of messages, with one copy of each bare payload and no call for it.
 *
 * @internal
 */
final class Messages
{
    /** @param iterable<Message|string> $messages */
    public static function write(iterable $messages): string
    {
        $absentFields = substr(Encode::messageFields(''), 1);
        [$parts, $count, $length, $prefix] = [[''], 0, -1, ''];
        foreach ($messages as $message) {
            $count++;
            if (!\is_string($message)) {
                $parts[] = Encode::message($message);
                continue;
            }
            if (\strlen($message) !== $length) {
                $prefix = Write::varint($length = \strlen($message));
            }
            $parts[] = $prefix;
            $parts[] = $message;
            $parts[] = $absentFields;
        }
        $parts[0] = Write::varint($count);
        return implode('', $parts);
    }
}
