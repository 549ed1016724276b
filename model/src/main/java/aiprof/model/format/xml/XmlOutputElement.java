package aiprof.model.format.xml;

import aiprof.model.field.ElementPosition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An element to be written, one to a line and indented by four spaces.
 *
 * @param text null for an element that is written {@code <X />} when it has no children
 */
public record XmlOutputElement(
        String name,
        Map<String, String> attributes,
        @Nullable String text,
        List<XmlOutputElement> children) {
    public static final String INDENT = "    ";

    public static XmlOutputElement of(String name, List<XmlOutputElement> children) {
        return new XmlOutputElement(name, Map.of(), null, children);
    }

    public static XmlOutputElement text(String name, @Nullable String text) {
        return new XmlOutputElement(name, Map.of(), text, List.of());
    }

    public XmlOutputElement with(String attribute, String value) {
        Map<String, String> more = new LinkedHashMap<>(attributes);
        more.put(attribute, value);
        return new XmlOutputElement(name, more, text, children);
    }

    /** A whole file: the declaration and this element, with no line end after it. */
    public String asDocument() {
        return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + indented(0);
    }

    /** The element's text at a nesting depth, without a trailing line break. */
    public String indented(int depth) {
        StringBuilder out = new StringBuilder();
        write(out, depth);
        return out.toString();
    }

    private void write(StringBuilder out, int depth) {
        out.append(INDENT.repeat(depth)).append('<').append(name);
        attributes.forEach((key, value) -> out.append(' ')
                .append(key)
                .append("=\"")
                .append(ElementPosition.escaped(value).replace("\"", "&quot;"))
                .append('"'));
        if (children.isEmpty()) {
            out.append(text == null ? " />" : ">" + ElementPosition.escaped(text) + "</" + name + ">");
            return;
        }
        out.append(">\n");
        for (XmlOutputElement child : children) {
            child.write(out, depth + 1);
            out.append('\n');
        }
        out.append(INDENT.repeat(depth)).append("</").append(name).append('>');
    }
}
