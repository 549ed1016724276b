package aiprof.model.format.xml;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** A file's text, decoded by XML's encoding rules. */
record DecodedText(SourceFile file, @Nullable ReadProblem problem) {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char UNDECODABLE = '\uFFFD';
    private static final String SAVE_AS_UTF8 = "Save the file as UTF-8, with encoding=\"utf-8\" in its first line.";

    static DecodedText from(String path, byte[] bytes) {
        Charset charset;
        try {
            XMLStreamReader reader = WoodstoxFactory.DOCUMENTS.createXMLStreamReader(new ByteArrayInputStream(bytes));
            charset = Charset.forName(reader.getEncoding());
            reader.close();
        } catch (XMLStreamException | IllegalArgumentException e) {
            String reason = e instanceof XMLStreamException error ? WoodstoxFactory.reason(error) : e.getMessage();
            SourceFile file = SourceFile.ofText(path, "");
            String message = String.valueOf(reason).matches("(?s)(Declared|Unsupported) encoding.*")
                    ? "The file is not saved in the encoding that its first line names."
                    : "The file's XML declaration or encoding is wrong: " + reason;
            return new DecodedText(
                    file,
                    ReadProblem.of(
                            ReadProblemKind.WRONG_ENCODING,
                            SourceRange.startOf(file),
                            message,
                            ReadProblem.REJECTED,
                            SAVE_AS_UTF8));
        }
        byte[] mark = String.valueOf(BYTE_ORDER_MARK).getBytes(charset);
        int skipped = Arrays.mismatch(mark, bytes) == mark.length ? mark.length : 0;
        SourceFile file =
                new SourceFile(path, new String(bytes, skipped, bytes.length - skipped, charset), charset, skipped > 0);
        int damaged = file.text().indexOf(UNDECODABLE);
        if (damaged < 0 || Arrays.equals(file.encode(file.text()), bytes)) {
            return new DecodedText(file, null);
        }
        String message = "This character is not valid " + charset + ".";
        SourceRange sourceRange = new SourceRange(file, damaged, damaged + 1);
        return new DecodedText(
                file,
                ReadProblem.of(
                        ReadProblemKind.WRONG_ENCODING, sourceRange, message, ReadProblem.REJECTED, SAVE_AS_UTF8));
    }
}
