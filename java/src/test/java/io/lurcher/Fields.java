package io.lurcher;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.HashSet;
import java.util.Set;

/** A JSON object that notices members which nobody asked for. */
final class Fields {
    private final String owner;
    private final JsonObject json;
    private final Set<String> unread;

    Fields(String owner, JsonElement json) {
        this.owner = owner;
        this.json = json.getAsJsonObject();
        this.unread = new HashSet<>(this.json.keySet());
    }

    boolean has(String name) {
        return !get(name).isJsonNull();
    }

    JsonElement get(String name) {
        unread.remove(name);
        return json.has(name) ? json.get(name) : JsonNull.INSTANCE;
    }

    void finish() {
        if (!unread.isEmpty()) {
            throw new IllegalArgumentException(owner + " has no " + unread);
        }
    }

    <T> T finish(T made) {
        finish();
        return made;
    }
}
