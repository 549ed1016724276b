package aiprof.model.tree;

import aiprof.model.source.Origin;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import java.util.Optional;
import java.util.regex.Pattern;

/** An element's position in its source. */
public sealed interface Place {
    /** The whole element. */
    Origin extent();

    /** The start tag. */
    Origin tag();

    /** The end tag, or the start tag where there is none. */
    default Origin endTag() {
        return tag();
    }

    /** The content between the tags, or the start tag if there is none. */
    Origin value();

    /** The edit that gives a scalar another value and changes nothing else; empty where it has no text of its own. */
    default Optional<TextEdit> editOfValue(String text) {
        return Optional.empty();
    }

    /** Escapes text for use as element content. */
    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** An element in the text of an XML file, which can be edited there. */
    record Written(SourceFile file, int start, int contentStart, int contentEnd, int end) implements Place {
        private static final Pattern COMMENT = Pattern.compile("<!--.*?-->", Pattern.DOTALL);

        @Override
        public Origin extent() {
            return new Origin(file, start, end);
        }

        @Override
        public Origin tag() {
            return new Origin(file, start, contentStart);
        }

        @Override
        public Origin value() {
            return contentStart == contentEnd ? tag() : new Origin(file, contentStart, contentEnd);
        }

        @Override
        public Origin endTag() {
            return isSelfClosing() ? tag() : new Origin(file, contentEnd, end);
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
    record Derived(Origin tag, Origin value) implements Place {
        public Derived(Origin origin) {
            this(origin, origin);
        }

        @Override
        public Origin extent() {
            return tag;
        }
    }
}
