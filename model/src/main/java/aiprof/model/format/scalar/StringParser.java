package aiprof.model.format.scalar;

import aiprof.model.field.Field;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads strings and links. */
final class StringParser {
    private static final int LONGEST_NAME = 64;
    private static final int TAG_LENGTH = 4;
    private static final Pattern SOURCE_FILE = Pattern.compile("(?i)(?:.*[/\\\\])?(.*)\\.(?:xml|dae|obj|tga)");
    private static final Pattern MESH_FILE = Pattern.compile("(?i).*\\.(?:dae|obj)");
    private static final Set<String> TAGS = Set.of(
            "ONCC", "ONWC", "ONCV", "ONVL", "ONCP", "ONIA", "TRAC", "TRAM", "TRBS", "TRMA", "TRSC", "TRAS", "TRCM",
            "TXMP", "M3GM", "CBPM", "CBPI", "BINA");

    private StringParser() {}

    static ScalarParseResult parse(Field field, String text) {
        int bytes = text.getBytes(StandardCharsets.UTF_8).length;
        if (field.bytes() == 0 || bytes < field.bytes()) {
            return ScalarParseResult.of(text);
        }
        String size = field.tag() + " is " + bytes + " bytes long" + (bytes == text.length() ? "" : " in UTF-8");
        String help = "Shorten it to " + (field.bytes() - 1) + " bytes.";
        return bytes == field.bytes()
                ? ScalarParseResult.byLuck(
                        text,
                        size + ", which leaves no room for its end mark, so the game cuts it short or reads past it.",
                        "",
                        help)
                : ScalarParseResult.unknown(
                        ReadProblemKind.BAD_TEXT,
                        size + ", but only " + field.bytes() + " fit.",
                        ReadProblem.REJECTED,
                        help);
    }

    static ScalarParseResult parseLink(Field field, String typed) {
        String text = typed.strip();
        if (text.isEmpty() || (text.startsWith("#") && !field.isVerbatimLink())) {
            return ScalarParseResult.of(text);
        }
        String tag = field.refersTo();
        Matcher path = text.indexOf('.') < 0 ? null : SOURCE_FILE.matcher(text);
        String written = path != null && path.matches() ? path.group(1) : text;
        String name = written.startsWith(tag) ? written : tag + written;
        if (tag.equals("M3GM") && MESH_FILE.matcher(text).matches()) {
            // The mesh is embedded, so its file may have any name.
            return ScalarParseResult.of(name);
        }
        String subject = ScalarParser.is(field.tag(), text);
        if (field.isVerbatimLink() && !written.equals(typed)) {
            return ScalarParseResult.corrected(
                    name,
                    ReadProblemKind.BAD_LINK,
                    ScalarParser.is(field.tag(), typed) + ", but must be a name alone.",
                    "OniSplit silently stores it as written, so the link is dead.",
                    name);
        }
        if (name.length() != name.getBytes(StandardCharsets.UTF_8).length) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_LINK,
                    subject + ".",
                    "A letter outside ASCII in a link makes OniSplit silently write a damaged file.",
                    "Rename the resource with ASCII letters alone.");
        }
        if (name.length() > LONGEST_NAME) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_LINK,
                    subject + ", which is longer than " + LONGEST_NAME + " characters with its tag.",
                    "OniSplit writes a file that it cannot open again.",
                    "Give the resource a shorter name.");
        }
        String ownTag = written.substring(0, Math.min(TAG_LENGTH, written.length()));
        if (!ownTag.equals(tag) && (TAGS.contains(ownTag) || ownTag.equalsIgnoreCase(tag))) {
            String message = subject + ", but must be of the kind " + tag + ".";
            String consequence = "OniSplit silently links to " + name + ".";
            String corrected = tag + written.substring(TAG_LENGTH);
            // "trample" may be a bare name, but "tramKONCOMpunch" is a tag in the wrong case.
            boolean plainlyTag = ownTag.equalsIgnoreCase(tag) && !written.matches("[Tt]ra[cm]([^A-Z].*)?");
            if (ownTag.equalsIgnoreCase(tag) && !plainlyTag) {
                return ScalarParseResult.unknown(
                        ReadProblemKind.BAD_LINK,
                        message,
                        consequence,
                        "Write " + corrected + ", or " + name + " if that is its whole name.");
            }
            return plainlyTag && written.equals(text)
                    ? ScalarParseResult.corrected(corrected, ReadProblemKind.BAD_LINK, message, consequence, corrected)
                    : ScalarParseResult.unknown(
                            ReadProblemKind.BAD_LINK, message, consequence, SpellingSuggester.didYouMean(corrected));
        }
        return ScalarParseResult.of(name);
    }
}
