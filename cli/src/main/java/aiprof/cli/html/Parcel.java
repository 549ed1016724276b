package aiprof.cli.html;

import aiprof.cli.sim.RecordJson;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Data for the page's script: JSON, compressed, in Base64. A replay shrinks tenfold, and no name in it can end the element that holds it. */
final class Parcel {
    private static final JsonFactory JSON = new JsonFactory();

    private Parcel() {}

    static String of(Object data) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(new GZIPOutputStream(bytes))) {
            RecordJson.write(json, data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
