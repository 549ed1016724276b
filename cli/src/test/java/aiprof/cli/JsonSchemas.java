package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Holds JSON to the schemas in {@code schemas/}. */
public final class JsonSchemas {
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private JsonSchemas() {}

    /** Parses JSON, which must be valid by {@code NAME.schema.json}. */
    public static JsonNode checked(String name, String json) {
        String schema = TestData.read(TestData.REPOSITORY.resolve("schemas/" + name + ".schema.json"));
        assertThat(REGISTRY.getSchema(schema).validate(json, InputFormat.JSON)).isEmpty();
        return parse(json);
    }

    public static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
