package aiprof.cli.command.validate;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A mod in a temporary folder, made of the sample game's files with mistakes planted in them. */
record Mod(Path folder) {
    static final String GUARD = "ONCCdock_guard.xml";
    static final String MELEE = "BINACJBOMelee Profile.xml";
    static final String SIGHT = "peripheral-beyond-central";

    static String sample(String name) {
        return TestData.read(TestData.level0(name));
    }

    /** Gives the first element with a tag another value. */
    static String with(String xml, String tag, String value) {
        return xml.replaceFirst("<" + tag + ">[^<]*<", Matcher.quoteReplacement("<" + tag + ">" + value + "<"));
    }

    /** A class that breaks {@link #SIGHT}. */
    static String farSighted() {
        return with(sample(GUARD), "PeripheralDistance", "900");
    }

    /** One rule's findings in a JSON report, each as its severity and the name of its file. */
    static List<String> found(Run run, String rule) {
        List<String> found = new ArrayList<>();
        for (JsonNode finding : json(run).get("findings")) {
            if (finding.get("rule").asText().equals(rule)) {
                found.add(finding.get("severity").asText() + " "
                        + Path.of(finding.get("file").asText()).getFileName());
            }
        }
        return found;
    }

    static JsonNode json(Run run) {
        assertThat(run.exit()).as(run.err()).isLessThan(2);
        return JsonSchemas.parse(run.out());
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Run validate(Object... options) {
        return Run.of(
                Stream.concat(Stream.of("validate", folder), Stream.of(options)).toArray());
    }

    Run asJson(Object... options) {
        return validate(
                Stream.concat(Stream.of("--format", "json"), Stream.of(options)).toArray());
    }
}
