package aiprof.validators.policy;

import aiprof.model.source.AtomicFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.finding.Severity;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A baseline as {@code schemas/baseline.schema.json} describes it: sorted, with one finding on each line, so that it merges well. */
final class BaselineFile {
    private static final int VERSION = 1;
    private static final String VERSION_KEY = "baselineVersion";
    /** The file is read before it is written, which refuses any other JSON. */
    private static final AtomicFile.GeneratedKind KIND =
            new AtomicFile.GeneratedKind("a baseline", Pattern.compile("\\{|\\A\\s*\\z"));

    private static final JsonFactory JSON = new JsonFactory();

    /**
     * One finding of a baseline.
     *
     * @param severity as it was accepted; a finding that has become more severe is new
     * @param value tells apart findings that have one identity
     * @param file where it was, from the baseline's folder. It tells apart namesakes, and gives a list's level
     */
    record Entry(FindingIdentity identity, Severity severity, String value, String file) {}

    private BaselineFile() {}

    /** An empty file is an empty baseline. */
    static List<Entry> read(Path file) {
        try (JsonParser json = JSON.createParser(
                InputFile.onDisk(file.toString(), file, true).content().read())) {
            return json.nextToken() == null ? List.of() : read(json);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new UsageException(
                    file + line + ": This is not a baseline that aiprof can read: " + e.getOriginalMessage() + ".", e);
        } catch (IOException e) {
            throw new UsageException("Cannot read the baseline '" + file + "': " + e.getMessage() + ".", e);
        }
    }

    static void write(Path file, List<Entry> entries) {
        String lines =
                entries.stream().map(entry -> "\n    " + line(entry)).sorted().collect(Collectors.joining(","));
        String text = "{\n  \"" + VERSION_KEY + "\": " + VERSION + ",\n  \"findings\": [" + lines + "\n  ]\n}\n";
        AtomicFile.generate(file, text, KIND);
    }

    private static List<Entry> read(JsonParser json) throws IOException {
        List<Map<String, String>> rows = new ArrayList<>();
        int version = 0;
        require(json, json.isExpectedStartObjectToken(), "it is not a JSON object");
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            json.nextToken();
            if (key.equals(VERSION_KEY)) {
                version = json.getIntValue();
                require(json, version <= VERSION, "it is of version " + version + ", which needs a newer aiprof");
            } else if (key.equals("findings") && json.isExpectedStartArrayToken()) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    rows.add(row(json));
                }
            } else {
                json.skipChildren();
            }
        }
        require(json, version > 0, "it has no " + VERSION_KEY);
        return rows.stream().map(BaselineFile::entry).toList();
    }

    private static Map<String, String> row(JsonParser json) throws IOException {
        require(json, json.isExpectedStartObjectToken(), "a finding is not a JSON object");
        Map<String, String> row = new HashMap<>();
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            json.nextToken();
            row.put(key, json.getText());
            json.skipChildren();
        }
        require(
                json,
                row.containsKey("rule")
                        && row.containsKey("resource")
                        && severity(row).isPresent(),
                "a finding lacks its rule, resource or severity");
        return row;
    }

    private static Entry entry(Map<String, String> row) {
        UnaryOperator<String> text = key -> row.getOrDefault(key, "");
        FindingIdentity identity = new FindingIdentity(
                text.apply("rule"), text.apply("resource"), text.apply("profile"), text.apply("field"));
        return new Entry(identity, severity(row).orElseThrow(), text.apply("value"), text.apply("file"));
    }

    private static Optional<Severity> severity(Map<String, String> row) {
        return Stream.of(Severity.values())
                .filter(severity -> severity.label().equals(row.get("severity")))
                .findFirst();
    }

    private static String line(Entry entry) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("resource", entry.identity().resource());
            json.writeStringField("profile", entry.identity().profile());
            json.writeStringField("field", entry.identity().field());
            json.writeStringField("rule", entry.identity().rule());
            json.writeStringField("severity", entry.severity().label());
            json.writeStringField("value", entry.value());
            json.writeStringField("file", entry.file());
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    private static void require(JsonParser json, boolean holds, String otherwise) throws JsonParseException {
        if (!holds) {
            throw new JsonParseException(json, otherwise);
        }
    }
}
