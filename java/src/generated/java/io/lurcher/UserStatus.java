// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.Objects;

/**
 * Whether a user may log in.
 *
 * <p>A server may report a value that has no constant here.
 */
public final class UserStatus {
    /** They may. */
    public static final UserStatus ACTIVE = new UserStatus("active");

    /** They may not. */
    public static final UserStatus INACTIVE = new UserStatus("inactive");

    private static final List<UserStatus> KNOWN = List.of(ACTIVE, INACTIVE);

    private final String name;

    private UserStatus(String name) {
        this.name = name;
    }

    /** The value that a server spells like this. A known name gives its constant. */
    public static UserStatus of(String name) {
        UserStatus value = new UserStatus(Objects.requireNonNull(name, "name"));
        return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;
    }

    /** The value as a server spells it. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UserStatus that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    void write(Encoder encoder) {
        int index = KNOWN.indexOf(this);
        encoder.varint(index < 0 ? KNOWN.size() : index);
        if (index < 0) {
            encoder.string(name, "UserStatus");
        }
    }

    static UserStatus read(Decoder decoder) {
        int index = decoder.length();
        return index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());
    }
}
