package aiprof.cli.report;

import aiprof.model.source.SourceRange;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON object whose fields keep their order. A value is anything that {@link RecordJsonWriter} writes. */
public final class JsonObject implements JsonPrinter.Body {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    public static JsonObject of(String name, Object value) {
        return new JsonObject().with(name, value);
    }

    public JsonObject with(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    public JsonObject withUnlessEmpty(String name, String text) {
        return text.isEmpty() ? this : with(name, text);
    }

    /** Adds the file and, if it has one, the line. */
    public JsonObject at(SourceRange range) {
        with("file", range.file().path());
        return range.hasLine() ? with("line", range.line()) : this;
    }

    @Override
    public void write(JsonGenerator json) throws IOException {
        RecordJsonWriter.write(json, fields);
    }
}
