package aiprof.model.format.xml;

import aiprof.model.source.XmlScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An element of a possibly incomplete document. Without an end tag, it extends to its parent's end. */
public final class PartialXmlElement {
    private static final int DEEPEST = 64;

    private final XmlScanner.Token tag;
    private final @Nullable PartialXmlElement parent;
    private final int depth;
    private final List<PartialXmlElement> children = new ArrayList<>();
    private XmlScanner.@Nullable Token endTag;
    private int end;

    private PartialXmlElement(XmlScanner.Token tag, @Nullable PartialXmlElement parent, int end) {
        this.tag = tag;
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.end = end;
    }

    /** The whole document, as a nameless element around its roots. */
    public static PartialXmlElement of(List<XmlScanner.Token> tokens) {
        PartialXmlElement document = new PartialXmlElement(
                new XmlScanner.Token(XmlScanner.Type.START_TAG, "", 0, 0, true), null, Integer.MAX_VALUE);
        PartialXmlElement open = document;
        for (XmlScanner.Token token : tokens) {
            if (token.beginsElement()) {
                boolean hasContent = token.type() == XmlScanner.Type.START_TAG
                        && token.finished()
                        && !token.name().isEmpty()
                        && open.depth < DEEPEST;
                PartialXmlElement element =
                        new PartialXmlElement(token, open, hasContent ? Integer.MAX_VALUE : token.end());
                open.children.add(element);
                open = hasContent ? element : open;
            } else if (token.type() == XmlScanner.Type.END_TAG) {
                open = open.close(token);
            }
        }
        return document;
    }

    public XmlScanner.Token tag() {
        return tag;
    }

    public Optional<XmlScanner.Token> endTag() {
        return Optional.ofNullable(endTag);
    }

    /** The offset just past it. */
    public int end() {
        return end;
    }

    /** Null for the document. */
    public @Nullable PartialXmlElement parent() {
        return parent;
    }

    public List<PartialXmlElement> children() {
        return children;
    }

    /** The innermost element that holds the character at an offset, in its tags or between them. */
    public PartialXmlElement at(int offset) {
        int before = childrenUpTo(offset);
        return before > 0 && offset < children.get(before - 1).end
                ? children.get(before - 1).at(offset)
                : this;
    }

    /** The first element that starts after an offset, within the same parent. */
    public Optional<PartialXmlElement> after(int offset) {
        PartialXmlElement around = at(offset);
        int before = around.childrenUpTo(offset);
        return before < around.children.size() ? Optional.of(around.children.get(before)) : Optional.empty();
    }

    /** How many of its children start at or before an offset. */
    private int childrenUpTo(int offset) {
        PartialXmlElement probe = new PartialXmlElement(
                new XmlScanner.Token(XmlScanner.Type.OTHER, "", offset, offset, true), null, offset);
        int found = Collections.binarySearch(children, probe, Comparator.comparingInt(child -> child.tag.start()));
        return found >= 0 ? found + 1 : -found - 1;
    }

    /**
     * Returns the element left open after an end tag. An unmatched tag is probably misspelt, so it closes the
     * innermost.
     */
    private PartialXmlElement close(XmlScanner.Token token) {
        PartialXmlElement named = this;
        while (named != null && !(named.parent != null && named.tag.name().equals(token.name()))) {
            named = named.parent;
        }
        PartialXmlElement closed = named == null ? this : named;
        if (closed.parent == null) {
            return this;
        }
        for (PartialXmlElement inner = this; inner != null && inner.depth > closed.depth; inner = inner.parent) {
            inner.end = token.start();
        }
        closed.endTag = token;
        closed.end = token.end();
        return closed.parent;
    }
}
