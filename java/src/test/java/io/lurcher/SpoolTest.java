package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpoolTest {
    @Test
    void aSpoolTakesAPathAndItsMessagesArrive(@TempDir Path directory) throws Exception {
        ProducerOptions options =
                ProducerOptions.builder().spoolDirectory(directory).build();
        try (Client client = Support.connect("embedded+temp:");
                Producer producer = client.producer("s", "t", options)) {
            Receipt receipt = producer.send("x");
            assertEquals("Receipt[spooled=true]", receipt.toString());
            assertTrue(directory.toFile().list().length > 0);
            Support.until(() -> client.getTopic("s", "t").messages() == 1);
            assertEquals(List.of("x"), Support.readAll(client, Support.TO_END));
        }
    }
}
