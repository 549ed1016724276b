package aiprof.model.format.xml;

import aiprof.model.field.Field;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.XmlScanner;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads XML as OniSplit does, but also accepts hand-typed fragments and recovers from common errors. */
public final class XmlReader {
    private static final int MOST_REPAIRS = 20;

    private XmlReader() {}

    /** Reads a file's bytes. If its first tag fails the predicate, it is treated as another program's XML. */
    public static XmlDocument read(String path, byte[] bytes, Predicate<String> isOurs) {
        DecodedText decoded = DecodedText.from(path, bytes);
        ReadProblem problem = decoded.problem();
        if (problem == null) {
            return read(decoded.file(), isOurs);
        }
        if (decoded.file().text().isEmpty()) {
            return new XmlDocument(decoded.file(), List.of(), List.of(problem), false);
        }
        XmlDocument document = read(decoded.file(), isOurs);
        List<ReadProblem> problems = new ArrayList<>(document.problems());
        problems.add(problem);
        return new XmlDocument(document.file(), document.roots(), problems, document.foreign());
    }

    /**
     * Reads a single-instance file, checking series rows while parsing and keeping only their numbers, since they are
     * most of a game's data. Empty if the file is not well-formed or any row is unusual.
     */
    public static Optional<XmlDocument> skim(String path, byte[] bytes, Field table) {
        DecodedText decoded = DecodedText.from(path, bytes);
        SourceFile file = decoded.file();
        ElementParser parser = new ElementParser(
                new RepairedXmlText(new SourceRange(file, 0, file.text().length())), tag -> true, table);
        return decoded.problem() == null && !file.text().contains("<![") && parser.parse() == null
                ? Optional.of(new XmlDocument(file, parser.roots(), parser.problems(), false))
                : Optional.empty();
    }

    /** Decodes any text file as XML would be: as UTF-8, unless a byte-order mark says otherwise. */
    public static SourceFile text(String path, byte[] bytes) {
        return DecodedText.from(path, bytes).file();
    }

    public static XmlDocument read(SourceFile file, Predicate<String> isOurs) {
        return read(new SourceRange(file, 0, file.text().length()), isOurs);
    }

    /** Reads the XML in one range of a file, such as a block of a patch. */
    public static XmlDocument read(SourceRange range, Predicate<String> isOurs) {
        RepairedXmlText text = new RepairedXmlText(range);
        List<ReadProblem> problems = new ArrayList<>();
        XmlSyntaxRepair.mendNoBreakSpaces(text).ifPresent(problems::add);
        while (true) {
            ElementParser parser = new ElementParser(text, isOurs, null);
            XmlSyntaxError error = parser.parse();
            if (error == null) {
                problems.addAll(parser.problems());
                return new XmlDocument(range.file(), parser.roots(), problems, parser.isForeign());
            }
            if (!parser.problems().isEmpty()) {
                // The error is an exceeded limit, or may just be the use of an entity that a DOCTYPE declared.
                problems.addAll(parser.problems());
                return new XmlDocument(range.file(), List.of(), problems, false);
            }
            XmlSyntaxRepair repair = XmlSyntaxRepair.of(error, text);
            problems.add(repair.problem());
            if (repair.edit().isEmpty() || problems.size() == MOST_REPAIRS) {
                return new XmlDocument(range.file(), List.of(), problems, false);
            }
            text.apply(repair.edit().orElseThrow());
        }
    }

    /** A file's text, decoded by XML's encoding rules. */
    private record DecodedText(SourceFile file, @Nullable ReadProblem problem) {
        private static final char BYTE_ORDER_MARK = '\uFEFF';
        private static final byte[] UTF8_MARK = String.valueOf(BYTE_ORDER_MARK).getBytes(StandardCharsets.UTF_8);
        private static final char UNDECODABLE = '\uFFFD';
        private static final String SAVE_AS_UTF8 = "Save the file as UTF-8, with encoding=\"utf-8\" in its first line.";

        /** OniSplit believes the declaration and not the byte-order mark, which matters only outside ASCII and comments. */
        private static @Nullable ReadProblem misread(SourceFile file, Charset declared) {
            String text = file.text();
            for (int at = XmlScanner.skipAsides(text, 0);
                    at < text.length();
                    at = XmlScanner.skipAsides(text, at + 1)) {
                if (text.charAt(at) > Byte.MAX_VALUE) {
                    return ReadProblem.of(
                            ReadProblemKind.WRONG_ENCODING,
                            new SourceRange(file, at, at + 1),
                            "The file is saved as UTF-8, but its first line says " + declared + ".",
                            "OniSplit silently stores other characters for this one.",
                            SAVE_AS_UTF8);
                }
            }
            return null;
        }

        static DecodedText from(String path, byte[] bytes) {
            boolean markedUtf8 = Arrays.mismatch(UTF8_MARK, bytes) == UTF8_MARK.length;
            int start = markedUtf8 ? UTF8_MARK.length : 0;
            Charset declared;
            try {
                XMLStreamReader reader = WoodstoxFactory.DOCUMENTS.createXMLStreamReader(
                        new ByteArrayInputStream(bytes, start, bytes.length - start));
                declared = Charset.forName(reader.getEncoding());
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
            Charset charset = markedUtf8 ? StandardCharsets.UTF_8 : declared;
            byte[] mark = String.valueOf(BYTE_ORDER_MARK).getBytes(charset);
            int skipped = mark.length > 1 && Arrays.mismatch(mark, bytes) == mark.length ? mark.length : 0;
            SourceFile file = new SourceFile(
                    path, new String(bytes, skipped, bytes.length - skipped, charset), charset, skipped > 0);
            if (!charset.equals(declared)) {
                return new DecodedText(file, misread(file, declared));
            }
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
}
