package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a static method that takes strings as the whole program of a child process. */
final class Jvm {
    private static final long PATIENCE_SECONDS = 150 + 2L * Support.repetitions();

    private final Path scratch;
    private final List<String> options = new ArrayList<>();
    private String limits = "true";
    private List<String> launcher = List.of();
    private int status;

    Jvm(Path scratch) {
        this.scratch = scratch;
    }

    public static void main(String[] args) throws Exception {
        Object[] arguments = Arrays.copyOfRange(args, 2, args.length, Object[].class);
        Class<?>[] types = Arrays.stream(arguments).map(Object::getClass).toArray(Class<?>[]::new);
        try {
            Class.forName(args[0]).getDeclaredMethod(args[1], types).invoke(null, arguments);
        } catch (InvocationTargetException e) {
            e.getCause().printStackTrace();
            System.exit(1);
        }
    }

    Jvm with(String option) {
        options.add(option);
        return this;
    }

    Jvm limited(String ulimit) {
        limits = "ulimit " + ulimit;
        return this;
    }

    /** The program ends by Ctrl-C, which it would ignore if the tests were started in the background. */
    Jvm endedByCtrlC() {
        launcher = List.of("env", "--default-signal=INT");
        status = 130;
        return this;
    }

    /** Checks that the program exits as expected and leaves no file behind, and gives all its output. */
    String run(Class<?> owner, String method, String... arguments) throws Exception {
        Path home = Files.createTempDirectory(scratch, "child");
        Path log = Files.createTempFile(scratch, "child", ".log");
        List<String> command = new ArrayList<>(List.of("sh", "-c", limits + " && exec \"$@\"", "sh"));
        command.addAll(launcher);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-Djava.io.tmpdir=" + home));
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.addAll(options);
        command.addAll(List.of(Jvm.class.getName(), owner.getName(), method));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        builder.environment().put("TMPDIR", home.toString());
        Process child =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            boolean ended = child.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
            String output = Files.readString(log).strip();
            assertTrue(ended, "the child hangs: " + output);
            assertEquals(status, child.exitValue(), output);
            assertArrayEquals(new String[0], home.toFile().list(), output);
            return output;
        } finally {
            child.descendants().forEach(ProcessHandle::destroyForcibly);
            child.destroyForcibly();
        }
    }
}
