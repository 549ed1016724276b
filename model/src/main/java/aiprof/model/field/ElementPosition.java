package aiprof.model.field;

import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.model.source.XmlScanner;
import java.util.Optional;

/** An element's position in its source. */
public sealed interface ElementPosition {
    /** The whole element. */
    SourceRange extent();

    /** The start tag. */
    SourceRange tag();

    /** The end tag, or the start tag where there is none. */
    default SourceRange endTag() {
        return tag();
    }

    /** The content between the tags, or the start tag if there is none. */
    SourceRange value();

    /** The edit that gives a scalar another value and changes nothing else; empty where it has no text of its own. */
    default Optional<TextEdit> editOfValue(String text) {
        return Optional.empty();
    }

    /** Escapes text for use as element content. */
    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** An element in the text of an XML file, which can be edited there. */
    record Written(SourceFile file, int start, int contentStart, int contentEnd, int end) implements ElementPosition {

        @Override
        public SourceRange extent() {
            return new SourceRange(file, start, end);
        }

        @Override
        public SourceRange tag() {
            return new SourceRange(file, start, contentStart);
        }

        @Override
        public SourceRange value() {
            return contentStart == contentEnd ? tag() : new SourceRange(file, contentStart, contentEnd);
        }

        @Override
        public SourceRange endTag() {
            return isSelfClosing() ? tag() : new SourceRange(file, contentEnd, end);
        }

        /** Keeps white space and comments around the old value. Returns no edit if a comment is inside it. */
        @Override
        public Optional<TextEdit> editOfValue(String text) {
            String escaped = escaped(text);
            if (isSelfClosing()) {
                String name = XmlScanner.tokenAt(file.text(), start).name();
                String opening =
                        file.text().substring(start, end - "/>".length()).stripTrailing();
                return Optional.of(new TextEdit(start, end, opening + ">" + escaped + "</" + name + ">"));
            }
            int from = XmlScanner.skipAsides(file.text(), contentStart);
            if (from >= contentEnd) {
                return Optional.of(new TextEdit(contentStart, contentStart, escaped));
            }
            int to = XmlScanner.tokens(file.text(), from, contentEnd)
                    .filter(token -> token.type() == XmlScanner.Type.COMMENT)
                    .mapToInt(XmlScanner.Token::start)
                    .findFirst()
                    .orElse(contentEnd);
            int length = file.text().substring(from, to).stripTrailing().length();
            return XmlScanner.skipAsides(file.text(), to) < contentEnd
                    ? Optional.empty()
                    : Optional.of(new TextEdit(from, from + length, escaped));
        }

        /** Whether it is written {@code <X />}, which OniSplit does not always read as {@code <X></X>}. */
        public boolean isSelfClosing() {
            return contentStart == end;
        }
    }

    /** An element with no text of its own: from a binary file, a patch's directive, a default or the command line. */
    record Derived(SourceRange tag, SourceRange value) implements ElementPosition {
        public Derived(SourceRange range) {
            this(range, range);
        }

        @Override
        public SourceRange extent() {
            return tag;
        }
    }
}
