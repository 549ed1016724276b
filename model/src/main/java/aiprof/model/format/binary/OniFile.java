package aiprof.model.format.binary;

import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.Resource;
import aiprof.model.source.SourceFile;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An {@code .oni} file: one resource, which is named by the file's name. */
public final class OniFile {
    public static final String EXTENSION = ".oni";

    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");
    private static final Pattern FORBIDDEN = Pattern.compile("[\\x00-\\x1F\"*/:<>?\\\\|]|%(?=\\p{XDigit}{2})");
    private static final int HEXADECIMAL = 16;

    private OniFile() {}

    /** Converts a file name without its extension to the resource name. */
    public static String nameOf(String baseName) {
        return baseName.indexOf('%') < 0
                ? baseName
                : ESCAPE.matcher(baseName)
                        .replaceAll(escape -> Matcher.quoteReplacement(
                                Character.toString(Integer.parseInt(escape.group(1), HEXADECIMAL))));
    }

    /** The opposite of {@link #nameOf}: what a file name cannot hold is written {@code %XX}. */
    public static String baseNameOf(String resourceName) {
        return FORBIDDEN
                .matcher(resourceName)
                .replaceAll(character -> String.format(
                        Locale.ROOT, "%%%02X", (int) character.group().charAt(0)));
    }

    public static Resource read(String path, String baseName, byte[] bytes) {
        return ProfileExtractor.read(nameOf(baseName), document(path, baseName, bytes));
    }

    /** Decodes to the elements that OniSplit would export. Errors become problems of the document. */
    public static XmlDocument document(String path, String baseName, byte[] bytes) {
        return document(path, baseName, RandomAccessBytes.of(() -> bytes));
    }

    /** As above, but reads only the table of contents of a texture or sound. */
    public static XmlDocument document(String path, String baseName, RandomAccessBytes randomAccessBytes) {
        SourceFile file = SourceFile.withoutText(path);
        return ResourceDecoder.document(file, () -> {
            FileRegion whole = new FileRegion(randomAccessBytes, 0, "the file");
            OniContainerHeader container = new OniContainerHeader(whole, OniContainerLayout.ONI_VERSION);
            if (container.count() == 0 || !container.hasBody(0)) {
                throw BinaryFormatException.damaged("it holds no instance");
            }
            FileRegion raw = container.rawTable(whole);
            return new ResourceDecoder(container, raw, raw).decode(file, 0, nameOf(baseName));
        });
    }
}
