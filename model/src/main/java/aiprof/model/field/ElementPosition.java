package aiprof.model.field;

import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import java.util.Optional;
import java.util.regex.Pattern;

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
        private static final Pattern COMMENT = Pattern.compile("<!--.*?-->", Pattern.DOTALL);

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
                String opening = tag().text().replaceFirst("\\s*/>$", "");
                String name = opening.substring(1).split("\\s")[0];
                return Optional.of(new TextEdit(start, end, opening + ">" + escaped + "</" + name + ">"));
            }
            String blanked = COMMENT.matcher(file.text().substring(contentStart, contentEnd))
                    .replaceAll(comment -> " ".repeat(comment.group().length()));
            int from = contentStart
                    + (blanked.isBlank()
                            ? 0
                            : blanked.length() - blanked.stripLeading().length());
            int to = from + blanked.strip().length();
            return file.text().substring(from, to).contains("<!--")
                    ? Optional.empty()
                    : Optional.of(new TextEdit(from, to, escaped));
        }

        /** Whether it is written {@code <X />}, which OniSplit does not always read as {@code <X></X>}. */
        public boolean isSelfClosing() {
            return contentStart == end;
        }
    }

    /** An element with no text of its own: from a binary file, a patch's directive, a default or the command line. */
    record Derived(SourceRange tag, SourceRange value) implements ElementPosition {
        public Derived(SourceRange sourceRange) {
            this(sourceRange, sourceRange);
        }

        @Override
        public SourceRange extent() {
            return tag;
        }
    }
}
