package aiprof.cli.report.html;

import aiprof.cli.report.RecordJsonWriter;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/**
 * Encodes data for the page's script as compressed JSON in Base64. This shrinks a replay tenfold, and no name in it can
 * close the enclosing HTML element.
 */
final class HtmlDataEncoder {
    private static final JsonFactory JSON = new JsonFactory();

    private HtmlDataEncoder() {}

    static String of(Object data) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(new GZIPOutputStream(bytes))) {
            RecordJsonWriter.write(json, data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
