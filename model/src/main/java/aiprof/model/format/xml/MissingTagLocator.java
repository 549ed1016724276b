package aiprof.model.format.xml;

import aiprof.model.source.XmlScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Uses the indentation of well-formed text to infer where a missing tag belongs. */
record MissingTagLocator(String text) {
    private static final int DEEPEST = 400;

    /** The width of the blank space before a tag, or -1 if something else stands before it on its line. */
    int before(int tag) {
        int start = tag;
        while (start > 0 && tag - start < DEEPEST && " \t".indexOf(text.charAt(start - 1)) >= 0) {
            start--;
        }
        return start == 0 || text.charAt(start - 1) == '\n' ? tag - start : -1;
    }

    /** The first child that is indented no deeper than its parent, and so was meant to come after it. */
    OptionalInt firstOutdented(XmlSyntaxError.OpenTag parent, int end) {
        int depth = before(parent.start());
        return children(parent, end).stream()
                .mapToInt(Integer::intValue)
                .filter(child -> before(child) >= 0 && before(child) <= depth)
                .findFirst();
    }

    /** The first child with its parent's name, which is the only clue in a file without indentation. */
    OptionalInt firstNamesake(XmlSyntaxError.OpenTag parent, int end) {
        return children(parent, end).stream()
                .mapToInt(Integer::intValue)
                .filter(child -> text.startsWith("<" + parent.name() + ">", child)
                        || text.startsWith("<" + parent.name() + " ", child))
                .findFirst();
    }

    /** The first of the children right before an end tag that are indented deeper than it. */
    OptionalInt firstHeldBy(int endTag, XmlSyntaxError.OpenTag parent) {
        int depth = before(endTag);
        OptionalInt first = OptionalInt.empty();
        int parentDepth = before(parent.start());
        if (parentDepth < 0 || depth <= parentDepth) {
            return first;
        }
        for (int child : children(parent, endTag)) {
            if (before(child) > depth) {
                first = OptionalInt.of(first.orElse(child));
            } else if (before(child) >= 0) {
                first = OptionalInt.empty();
            }
        }
        return first;
    }

    /** Formats a tag as a line of its own, indented like the tag that it is inserted before. */
    String line(String tag, int indentedAs) {
        String indent = text.substring(indentedAs - Math.max(0, before(indentedAs)), indentedAs);
        return indent + tag + (text.contains("\r\n") ? "\r\n" : "\n");
    }

    private List<Integer> children(XmlSyntaxError.OpenTag parent, int end) {
        List<Integer> starts = new ArrayList<>();
        int depth = 0;
        for (XmlScanner.Token token : XmlScanner.tokens(text, parent.end(), end).toList()) {
            if (depth == 0 && token.beginsElement()) {
                starts.add(token.start());
            }
            depth += token.type() == XmlScanner.Type.START_TAG ? 1 : 0;
            depth -= token.type() == XmlScanner.Type.END_TAG ? 1 : 0;
        }
        return starts;
    }
}
