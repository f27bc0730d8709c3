package io.lurcher;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * A message's headers, in order. They are immutable.
 *
 * <p>Methods such as {@link #getString} give plain values, and are empty if the header is missing or holds something
 * else. {@link #get} and iteration keep the kind that each value has on the wire.
 */
public final class Headers implements Iterable<Header> {
    private static final Headers EMPTY = new Headers(List.of());

    private final List<Header> headers;

    private Headers(List<Header> headers) {
        this.headers = headers;
    }

    /** No headers. */
    public static Headers empty() {
        return EMPTY;
    }

    /** These headers, whose names may be of any kind. */
    public static Headers of(List<Header> headers) {
        return headers.isEmpty() ? EMPTY : new Headers(List.copyOf(headers));
    }

    /** These headers and one more, in place of any with the same name. */
    public Headers with(String name, HeaderValue value) {
        Header added = Header.of(HeaderValue.string(name), value);
        List<Header> all = new ArrayList<>(headers);
        all.removeIf(header -> header.name().equals(added.name()));
        all.add(added);
        return of(all);
    }

    /** The names that are strings, which nearly all are. */
    public List<String> names() {
        return headers.stream()
                .map(header -> header.name().plain())
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .distinct()
                .toList();
    }

    /** Whether there is a header of this name. */
    public boolean contains(String name) {
        return get(name).isPresent();
    }

    /** A header's value with its kind. If the name is repeated, the last one counts. */
    public Optional<HeaderValue> get(String name) {
        for (int i = headers.size() - 1; i >= 0; i--) {
            if (name.equals(headers.get(i).name().plain())) {
                return Optional.of(headers.get(i).value());
            }
        }
        return Optional.empty();
    }

    /** A header that holds text. */
    public Optional<String> getString(String name) {
        return plain(name, String.class);
    }

    /** A header that holds raw bytes. */
    public Optional<byte[]> getBytes(String name) {
        return plain(name, byte[].class);
    }

    /** A header that holds true or false. */
    public Optional<Boolean> getBoolean(String name) {
        return plain(name, Boolean.class);
    }

    /** A header that holds an integer of any kind. One that does not fit throws {@link ArithmeticException}. */
    public OptionalLong getLong(String name) {
        return getBigInteger(name).stream()
                .mapToLong(BigInteger::longValueExact)
                .findAny();
    }

    /** A header that holds an integer of any kind and size. */
    public Optional<BigInteger> getBigInteger(String name) {
        return plain(name, BigInteger.class);
    }

    /** A header that holds a floating-point number of either size. */
    public OptionalDouble getDouble(String name) {
        return plain(name, Double.class).stream()
                .mapToDouble(Double::doubleValue)
                .findAny();
    }

    /** Every header, with the kinds of its name and value. */
    public List<Header> asList() {
        return headers;
    }

    /** Whether there are none. */
    public boolean isEmpty() {
        return headers.isEmpty();
    }

    @Override
    public Iterator<Header> iterator() {
        return headers.iterator();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Headers that && headers.equals(that.headers);
    }

    @Override
    public int hashCode() {
        return headers.hashCode();
    }

    @Override
    public String toString() {
        return headers.stream()
                .map(header -> print(header.name()) + "=" + print(header.value()))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static Object print(HeaderValue value) {
        return value.plain() instanceof byte[] ? value : value.plain();
    }

    private <T> Optional<T> plain(String name, Class<T> type) {
        return get(name).map(HeaderValue::plain).filter(type::isInstance).map(type::cast);
    }
}
