package aiprof.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The editor's end of the language server protocol, for one file. */
final class LspBenchmarkClient {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String LENGTH = "Content-Length: ";
    private static final String END_OF_HEADER = "\r\n\r\n";

    private final DataInputStream in;
    private final OutputStream out;
    private final Path file;
    private final String uri;
    private int version = 1;

    LspBenchmarkClient(Process server, Path file) {
        this.in = new DataInputStream(server.getInputStream());
        this.out = server.getOutputStream();
        this.file = file;
        this.uri = file.toUri().toString();
    }

    /** Opens a folder and then the file, and waits until both are checked. */
    void open(Path folder) throws IOException {
        send(Map.of(
                "jsonrpc",
                "2.0",
                "id",
                1,
                "method",
                "initialize",
                "params",
                Map.of("rootUri", folder.toUri().toString(), "capabilities", Map.of())));
        receive();
        tell("initialized", Map.of());
        tell(
                "textDocument/didOpen",
                Map.of(
                        "textDocument",
                        Map.of("uri", uri, "languageId", "xml", "version", version, "text", Files.readString(file))));
        diagnostics();
    }

    /** Changes the text, and returns the diagnostics of the new version. */
    String type(String text) throws IOException {
        tell(
                "textDocument/didChange",
                Map.of(
                        "textDocument",
                        Map.of("uri", uri, "version", ++version),
                        "contentChanges",
                        List.of(Map.of("text", text))));
        return diagnostics();
    }

    private String diagnostics() throws IOException {
        JsonNode parameters;
        do {
            parameters = receive().path("params");
        } while (!parameters.path("uri").asText().equals(uri)
                || parameters.path("version").asInt() != version);
        return parameters.path("diagnostics").toString();
    }

    private void tell(String method, Map<String, ?> parameters) throws IOException {
        send(Map.of("jsonrpc", "2.0", "method", method, "params", parameters));
    }

    private void send(Map<String, ?> message) throws IOException {
        byte[] body = JSON.writeValueAsBytes(message);
        out.write((LENGTH + body.length + END_OF_HEADER).getBytes(StandardCharsets.US_ASCII));
        out.write(body);
        out.flush();
    }

    private JsonNode receive() throws IOException {
        StringBuilder header = new StringBuilder();
        while (header.indexOf(END_OF_HEADER) < 0) {
            header.append((char) in.readUnsignedByte());
        }
        return JSON.readTree(in.readNBytes(Integer.parseInt(header.substring(LENGTH.length(), header.indexOf("\r")))));
    }
}
