package aiprof.model.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Holds a committed file to what generates it. */
public final class Generated {
    private Generated() {}

    /** Fails where the file is stale, or rewrites it under {@code -Daiprof.update=true}. */
    public static void assertCurrent(String pathInRepository, String expected) throws IOException {
        Path file = TestData.REPOSITORY.resolve(pathInRepository);
        if (Boolean.getBoolean("aiprof.update")) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, expected);
        }
        assertThat(file)
                .as("%s is stale: run the tests with -Daiprof.update=true", pathInRepository)
                .hasContent(expected);
    }
}
