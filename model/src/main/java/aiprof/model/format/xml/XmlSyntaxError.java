package aiprof.model.format.xml;

import java.util.List;

/**
 * Where the parser stopped, in offsets of the text that it was given.
 *
 * @param tokenStart the end of the last thing that it could read
 * @param open the elements that were still open, the innermost first
 */
record XmlSyntaxError(String reason, int tokenStart, int offset, List<OpenTag> open) {
    record OpenTag(String name, int start, int end, boolean hasChildren) {}
}
