package io.lurcher;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Performs the commands of the shared vectors' runner. bindings/vectors/README.md defines them. */
final class Driver {
    private final Map<String, Object> objects = new HashMap<>();
    private final Map<Object, ReceivedMessage> lastRead = new HashMap<>();

    private Driver() {}

    public static void main(String[] args) throws IOException {
        Driver driver = new Driver();
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            answers.println(driver.answer(line));
        }
    }

    private JsonObject answer(String line) {
        JsonObject answer = new JsonObject();
        try {
            answer.add("ok", perform(new Fields("the command", JsonParser.parseString(line))));
        } catch (LurcherException e) {
            answer.add("error", new DriverOutputs(false).fromError(e));
        } catch (RuntimeException e) {
            answer.addProperty("unknown", e.toString());
        }
        return answer;
    }

    private JsonElement perform(Fields command) {
        boolean plain = command.has("plain") && command.get("plain").getAsBoolean();
        DriverInputs in = new DriverInputs(plain);
        DriverOutputs out = new DriverOutputs(plain);
        Object on = command.has("on") ? objects.get(command.get("on").getAsString()) : null;
        Duration timeout = command.has("timeout_ms") ? in.duration(command.get("timeout_ms")) : null;
        String op = command.get("op").getAsString();
        switch (op) {
            case "call" -> {
                String method =
                        (on == null ? "" : on.getClass().getSimpleName() + ".") + in.string(command.get("method"));
                JsonElement result = in.call(on, method, new Fields(method, command.get("args")), timeout, out);
                if (command.has("as")) {
                    objects.put(command.get("as").getAsString(), out.kept);
                }
                return result;
            }
            case "next" -> {
                Optional<ReceivedMessage> message = ((Consumer) on).next(timeout);
                message.ifPresent(it -> lastRead.put(on, it));
                return out.optional(message, out::fromReceivedMessage);
            }
            case "next_batch" -> {
                Optional<List<ReceivedMessage>> batch = ((Consumer) on).nextBatch(timeout);
                batch.ifPresent(it -> lastRead.put(on, it.get(it.size() - 1)));
                return out.optional(batch, it -> out.list(it, out::fromReceivedMessage));
            }
            case "commit_message" -> {
                ((Consumer) on).commit(lastRead.get(on));
                return JsonNull.INSTANCE;
            }
            case "encode" -> {
                Encoder encoder = new Encoder();
                in.encode(in.string(command.get("type")), command.get("value"), encoder);
                return out.bytes(Arrays.copyOf(encoder.array(), encoder.size()));
            }
            case "decode" -> {
                return out.decode(in.string(command.get("type")), new Decoder(in.bytes(command.get("bytes"))));
            }
            default -> throw new IllegalArgumentException("no command " + op);
        }
    }
}
