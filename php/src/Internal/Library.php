<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use FFI;
use FFI\CData;
use FFI\CType;
use Generator;
use Lurcher\Exception\UnsupportedException;

/**
 * Loads the native library. Only this class uses FFI's own methods, so that only it needs preloading.
 *
 * @internal
 */
final class Library
{
    public const OK = 0;
    public const ERROR = 1;
    public const PENDING = 2;

    /** What native/src/lib.rs adds to the C interface. */
    private const GLUE = <<<'C'
        uint64_t lurcher_php_recall(const char *key);
        void lurcher_php_remember(const char *key, uint64_t handle);
        lurcher_status lurcher_php_call(uint64_t, uint32_t, const char *, size_t, int64_t, uint64_t *, void *);
        lurcher_status lurcher_php_wait(uint64_t call, int64_t slice, void *out);
        lurcher_status lurcher_php_enqueue(uint64_t, const char *, size_t, const char *, size_t, void *out);
        lurcher_status lurcher_php_peek(uint64_t consumer, uint64_t *ticket, void *out);
        C;

    /** @var Functions|null */
    private static ?object $functions = null;

    /** Parsed once, since that takes longer than a call. */
    private static ?CType $bufferType = null;
    private static ?CType $numberType = null;

    /** @return Functions */
    public static function functions(): object
    {
        return self::$functions ??= self::load();
    }

    /** @return CArray<Buffer> Where a function can leave its bytes. */
    public static function buffer(): object
    {
        /** @var CArray<Buffer> */
        return self::functions()->new(self::$bufferType ??= self::functions()->type('lurcher_buffer[1]'));
    }

    /** @return CArray<int> Where a function can leave a number. */
    public static function number(): object
    {
        /** @var CArray<int> */
        return self::functions()->new(self::$numberType ??= self::functions()->type('uint64_t[1]'));
    }

    /**
     * Copies the bytes out of a buffer, and frees them.
     *
     * @param CArray<Buffer> $out
     */
    public static function read(object $out): Reader
    {
        $data = $out[0]->data;
        $reader = new Reader($data === null ? '' : FFI::string($data, $out[0]->length));
        self::functions()->lurcher_free($out);
        return $reader;
    }

    /**
     * Copies out the pieces of a buffer one by one, each of which follows its size. It frees nothing.
     *
     * @param CArray<Buffer> $out
     * @return Generator<int, string, mixed, void>
     */
    public static function pieces(object $out): Generator
    {
        $data = $out[0]->data;
        for ($at = 0; $data !== null && $at < $out[0]->length; $at += 8 + $size[1]) {
            /** @var array{1: non-negative-int} $size */
            $size = unpack('P', self::copy($data, $at, 8));
            yield self::copy($data, $at + 8, $size[1]);
        }
    }

    private static function copy(CData $data, int $start, int $length): string
    {
        /**
         * @mago-expect analysis:invalid-operand FFI has arithmetic on pointers.
         * @var CData $first
         */
        $first = $data + $start;
        return FFI::string($first, $length);
    }

    /** @return Functions */
    private static function load(): object
    {
        if (!\extension_loaded('ffi')) {
            throw new UnsupportedException('Lurcher needs the FFI extension: install it, and set extension=ffi');
        }
        $platform = strtolower(PHP_OS_FAMILY . '-' . php_uname('m'));
        $file = 'liblurcher_php.' . (PHP_OS_FAMILY === 'Darwin' ? 'dylib' : 'so');
        $path = getenv('LURCHER_PHP_LIBRARY') ?: \dirname(__DIR__, 2) . "/lib/$platform/$file";
        $remedy = "build the package on $platform with `make dist-php`, or set LURCHER_PHP_LIBRARY to its library";
        // @mago-expect analysis:avoid-catching-error FFI reports a bad installation as an Error.
        try {
            /** @var Functions $functions */
            $functions = FFI::cdef(Abi::DECLARATIONS . self::GLUE, $path);
        } catch (FFI\Exception $failure) {
            throw new UnsupportedException(
                str_contains($failure->getMessage(), 'ffi.enable')
                    ? 'Lurcher needs FFI, which is turned off: set ffi.enable=true in php.ini, or set '
                        . 'ffi.enable=preload and opcache.preload=' . \dirname(__DIR__, 2) . '/preload.php'
                    : "cannot load Lurcher's native library: {$failure->getMessage()}; $remedy",
            );
        }
        if ($functions->lurcher_model_hash() !== Abi::MODEL_HASH) {
            throw new UnsupportedException("$path belongs to another version of Lurcher; restart PHP, or $remedy");
        }
        return $functions;
    }
}
