package aiprof.cli.report;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.SourceRange;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Streams result records as JSON. Jackson's mapper would add a quarter of a second to each run. */
public final class RecordJsonWriter {
    private static final int SCHEMA_VERSION = 1;
    private static final int DECIMALS = 6;

    /** Cached, since reflection rebuilds these on each call, which would dominate the time to write a replay. */
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private RecordJsonWriter() {}

    public static void writeReport(JsonGenerator json, List<Record> parts, List<String> assumptions)
            throws IOException {
        json.writeStartObject();
        json.writeNumberField("schemaVersion", SCHEMA_VERSION);
        for (Record part : parts) {
            writeFields(json, part);
        }
        json.writeFieldName("assumptions");
        write(json, assumptions);
        json.writeEndObject();
    }

    /** A number as machine-readable reports give it: the same digits on every JDK. */
    public static String number(double value) {
        return Double.isFinite(value) ? NumberText.brief(value, DECIMALS) : "null";
    }

    public static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Optional<?> optional) {
            write(json, optional.orElse(null));
        } else if (value instanceof JsonPrinter.Body body) {
            body.write(json);
        } else if (value instanceof Stream<?> stream) {
            write(json, stream.toList());
        } else if (value instanceof Record record) {
            json.writeStartObject();
            writeFields(json, record);
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(
                        entry.getKey() instanceof Enum<?> constant
                                ? EnglishWords.key(constant)
                                : entry.getKey().toString());
                write(json, entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Double number) {
            json.writeNumber(number(number));
        } else {
            json.writeObject(value instanceof Enum<?> constant ? EnglishWords.key(constant) : value);
        }
    }

    /** Writes a record's components. An origin is written as a file and, if it has one, a line. */
    private static void writeFields(JsonGenerator json, Record record) throws IOException {
        for (RecordComponent component : COMPONENTS.get(record.getClass())) {
            Object value = valueOf(component, record);
            if (!component.getName().equals("origin")) {
                json.writeFieldName(component.getName());
                write(json, value);
            } else if ((value instanceof Optional<?> optional ? optional.orElse(null) : value)
                    instanceof SourceRange range) {
                json.writeStringField("file", range.file().path());
                if (range.hasLine()) {
                    json.writeNumberField("line", range.line());
                }
            }
        }
    }

    private static Object valueOf(RecordComponent component, Record record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(component.toString(), e);
        }
    }
}
