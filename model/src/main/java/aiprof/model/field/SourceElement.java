package aiprof.model.field;

import aiprof.model.source.SourceRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element as read from a file. XML, binary and patched files all produce these, and only the shape check reads them.
 */
public final class SourceElement {
    /** The name of an element that stands for text between other elements. */
    public static final String STRAY_TEXT = "#text";

    private final String name;
    private final List<Attribute> attributes;
    private final String text;
    private final List<SourceElement> children;
    private final ElementPosition position;
    private final float @Nullable [] rows;

    /** An attribute, with the range of its name and of its value between the quotes. */
    public record Attribute(String name, String value, SourceRange nameOrigin, SourceRange valueOrigin) {}

    public SourceElement(
            String name,
            List<Attribute> attributes,
            String text,
            List<SourceElement> children,
            ElementPosition position) {
        this(name, attributes, text, children, position, null);
    }

    /** A series whose rows were checked as they were parsed, and which has their numbers in place of children. */
    public SourceElement(String name, List<Attribute> attributes, float[] rows, ElementPosition position) {
        this(name, attributes, "", List.of(), position, rows);
    }

    private SourceElement(
            String name,
            List<Attribute> attributes,
            String text,
            List<SourceElement> children,
            ElementPosition position,
            float @Nullable [] rows) {
        this.rows = rows;
        this.name = name;
        this.attributes = attributes;
        this.text = text;
        this.children = children;
        this.position = position;
    }

    /** The same element, holding others. */
    public SourceElement with(List<SourceElement> newChildren) {
        return new SourceElement(name, attributes, text, newChildren, position);
    }

    public String name() {
        return name;
    }

    public boolean isStrayText() {
        return name.equals(STRAY_TEXT);
    }

    public List<Attribute> attributes() {
        return attributes;
    }

    public @Nullable Attribute attribute(String attributeName) {
        for (Attribute attribute : attributes) {
            if (attribute.name().equals(attributeName)) {
                return attribute;
            }
        }
        return null;
    }

    /** The text directly inside, without comments. Empty where it is all white space. */
    public String text() {
        return text;
    }

    public List<SourceElement> children() {
        return children;
    }

    /** The numbers of a series read by the fast path; null for any other element. */
    public float @Nullable [] rows() {
        return rows;
    }

    public ElementPosition elementPosition() {
        return position;
    }

    public SourceRange startTag() {
        return position.tag();
    }
}
