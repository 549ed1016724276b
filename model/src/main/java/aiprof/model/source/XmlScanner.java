package aiprof.model.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tags, attributes and comments of any text, in one pass. It never fails: a tag that is not finished ends
 * where the next one starts.
 */
public final class XmlScanner {
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?<=\\s)([^\\s=]++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|[\"']([^\\r\\n]*+))");

    /** What a token is. */
    public enum Type {
        START_TAG,
        END_TAG,
        EMPTY_TAG,
        COMMENT,
        /** A declaration, a processing instruction or a CDATA section. */
        OTHER
    }

    /**
     * A tag or a comment.
     *
     * @param name a tag's name; empty for the others, and for a tag that is no more than its bracket so far
     * @param finished whether it has its closing bracket
     */
    public record Token(Type type, String name, int start, int end, boolean finished) {
        public boolean beginsElement() {
            return type == Type.START_TAG || type == Type.EMPTY_TAG;
        }

        public int nameStart() {
            return start + (type == Type.END_TAG ? 2 : 1);
        }

        public int nameEnd() {
            return nameStart() + name.length();
        }
    }

    /** The offsets of an attribute's name, and of its value between the quotes. */
    public record AttributeSpan(int nameStart, int nameEnd, int valueStart, int valueEnd) {}

    private XmlScanner() {}

    public static List<Token> in(String text) {
        return tokens(text, 0, text.length()).toList();
    }

    /** The tokens that start in a range. They are found only as they are asked for. */
    public static Stream<Token> tokens(String text, int from, int to) {
        return Stream.iterate(next(text, from), Objects::nonNull, token -> next(text, token.end))
                .takeWhile(token -> token.start < to);
    }

    /** The attributes of the tag in a range. A value with no closing quote ends with its line. */
    public static List<AttributeSpan> attributes(String text, int from, int to) {
        List<AttributeSpan> attributes = new ArrayList<>();
        for (Matcher found = ATTRIBUTE.matcher(text).region(from, to); found.find(); ) {
            int value = found.start(2) >= 0 ? 2 : found.start(3) >= 0 ? 3 : 4;
            attributes.add(new AttributeSpan(found.start(1), found.end(1), found.start(value), found.end(value)));
        }
        return attributes;
    }

    /** The text with another value for an attribute of one of its tokens; unchanged if the token lacks it. */
    public static String withAttribute(String text, Token token, String name, String value) {
        return attribute(text, token, name)
                .map(span -> text.substring(0, span.valueStart) + value + text.substring(span.valueEnd))
                .orElse(text);
    }

    public static Optional<AttributeSpan> attribute(String text, Token token, String name) {
        return attributes(text, token.start, token.end).stream()
                .filter(span -> text.substring(span.nameStart, span.nameEnd).equals(name))
                .findFirst();
    }

    /** The offset of the first thing that is not white space, a comment or a processing instruction. */
    public static int skipAsides(String text, int from) {
        int at = from;
        while (at < text.length()) {
            boolean aside = text.startsWith("<!--", at) || text.startsWith("<?", at);
            if (aside && tokenAt(text, at).finished) {
                at = tokenAt(text, at).end;
            } else if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                break;
            }
        }
        return at;
    }

    private static @Nullable Token next(String text, int from) {
        int start = text.indexOf('<', from);
        return start < 0 ? null : tokenAt(text, start);
    }

    /** The token whose opening bracket is at an offset. */
    public static Token tokenAt(String text, int start) {
        if (text.startsWith("<!--", start)) {
            return until("-->", Type.COMMENT, text, start);
        }
        if (text.startsWith("<![CDATA[", start)) {
            return until("]]>", Type.OTHER, text, start);
        }
        if (text.startsWith("<?", start) || text.startsWith("<!", start)) {
            return until(text.startsWith("<?", start) ? "?>" : ">", Type.OTHER, text, start);
        }
        return tagAt(text, start);
    }

    private static Token until(String closing, Type type, String text, int start) {
        int found = text.indexOf(closing, start + 2);
        return new Token(type, "", start, found < 0 ? text.length() : found + closing.length(), found >= 0);
    }

    private static Token tagAt(String text, int start) {
        boolean ending = text.startsWith("</", start);
        int nameStart = start + (ending ? 2 : 1);
        int at = nameStart;
        while (at < text.length() && text.charAt(at) > ' ' && "<>/".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String name = text.substring(nameStart, at);
        char quote = 0;
        for (; at < text.length() && text.charAt(at) != '<' && (quote != 0 || text.charAt(at) != '>'); at++) {
            char character = text.charAt(at);
            if (character == quote) {
                quote = 0;
            } else if (quote == 0 && (character == '"' || character == '\'')) {
                quote = character;
            }
        }
        boolean finished = text.startsWith(">", at);
        Type opening = finished && text.charAt(at - 1) == '/' ? Type.EMPTY_TAG : Type.START_TAG;
        return new Token(ending ? Type.END_TAG : opening, name, start, finished ? at + 1 : at, finished);
    }
}
