package io.lurcher;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** The part of {@link DriverInputs} that does not follow the API: types without parts, and messages' plain forms. */
abstract class JsonInputs {
    private final boolean plain;

    JsonInputs(boolean plain) {
        this.plain = plain;
    }

    abstract Message toMessage(JsonElement json);

    abstract Header toHeader(JsonElement json);

    /** A builder with the payload, the key and the headers. */
    Message.Builder messageBuilder(Fields fields) {
        JsonElement payload = fields.get("payload");
        Message.Builder builder = plain ? Message.builder(text(payload)) : Message.builder(bytes(payload));
        if (fields.has("key") && plain) {
            builder.key(text(fields.get("key")));
        } else if (fields.has("key")) {
            builder.key(bytes(fields.get("key")));
        }
        if (fields.has("headers") && plain) {
            headers(fields.get("headers")).forEach(header -> addPlain(builder, header));
        } else if (fields.has("headers")) {
            builder.headers(headers(fields.get("headers")));
        }
        return builder;
    }

    private static void addPlain(Message.Builder builder, Header header) {
        String name = ((HeaderValue.StringValue) header.name()).value();
        if (header.value() instanceof HeaderValue.StringValue it) {
            builder.header(name, it.value());
        } else if (header.value() instanceof HeaderValue.Raw it) {
            builder.header(name, it.value());
        } else if (header.value() instanceof HeaderValue.Bool it) {
            builder.header(name, it.value());
        } else if (header.value() instanceof HeaderValue.I64 it) {
            builder.header(name, it.value());
        } else {
            builder.header(name, ((HeaderValue.F64) header.value()).value());
        }
    }

    /** The number, if a signed Java type of that many bits can hold it. */
    private static long integer(JsonElement json, int bits) {
        BigInteger value = json.getAsBigInteger();
        if (value.bitLength() >= bits) {
            throw new InvalidArgumentException(value + " does not fit in " + bits + " bits");
        }
        return value.longValue();
    }

    private String text(JsonElement json) {
        return new String(bytes(json), StandardCharsets.UTF_8);
    }

    boolean bool(JsonElement json) {
        return json.getAsBoolean();
    }

    byte i8(JsonElement json) {
        return (byte) integer(json, 8);
    }

    short i16(JsonElement json) {
        return (short) integer(json, 16);
    }

    int i32(JsonElement json) {
        return (int) integer(json, 32);
    }

    int u8(JsonElement json) {
        return (int) integer(json, 32);
    }

    int u16(JsonElement json) {
        return (int) integer(json, 32);
    }

    long i64(JsonElement json) {
        return integer(json, 64);
    }

    long u32(JsonElement json) {
        return integer(json, 64);
    }

    long u64(JsonElement json) {
        return integer(json, 64);
    }

    BigInteger bigU64(JsonElement json) {
        return json.getAsBigInteger();
    }

    BigInteger u128(JsonElement json) {
        return json.getAsBigInteger();
    }

    BigInteger i128(JsonElement json) {
        return json.getAsBigInteger();
    }

    float f32(JsonElement json) {
        return Float.intBitsToFloat(HexFormat.fromHexDigits(string(json)));
    }

    double f64(JsonElement json) {
        return Double.longBitsToDouble(HexFormat.fromHexDigitsToLong(string(json)));
    }

    String string(JsonElement json) {
        return json.getAsString();
    }

    byte[] bytes(JsonElement json) {
        return HexFormat.of().parseHex(string(json));
    }

    Duration duration(JsonElement json) {
        return Duration.ofMillis(i64(json));
    }

    Instant time(JsonElement json) {
        return Instant.ofEpochMilli(i64(json));
    }

    UUID messageId(JsonElement json) {
        return new UUID(
                HexFormat.fromHexDigitsToLong(string(json), 0, 16),
                HexFormat.fromHexDigitsToLong(string(json), 16, 32));
    }

    Headers headers(JsonElement json) {
        return Headers.of(list(json, this::toHeader));
    }

    <T> List<T> list(JsonElement json, Function<JsonElement, T> item) {
        return json.getAsJsonArray().asList().stream().map(item).toList();
    }

    <K, V> Map<K, V> map(JsonElement json, Function<JsonElement, K> key, Function<JsonElement, V> value) {
        Map<K, V> map = new LinkedHashMap<>();
        for (JsonArray pair : list(json, JsonElement::getAsJsonArray)) {
            map.put(key.apply(pair.get(0)), value.apply(pair.get(1)));
        }
        return map;
    }
}
