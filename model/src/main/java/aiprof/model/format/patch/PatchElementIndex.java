package aiprof.model.format.patch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Finds a list's items by a value inside them, so that a patch with a directive for each item takes linear time. */
final class PatchElementIndex {
    private static final Pattern XPATH_NUMBER = Pattern.compile("\\s*+(-?(?:\\d++\\.?\\d*+|\\.\\d++))\\s*+");

    private record Question(Node parent, String tag, List<String> key) {}

    /** The tables of items by value, filed under the tag of the element that holds the value. */
    private final Map<String, Map<Question, Map<Object, Set<Element>>>> byKeyTag = new HashMap<>();

    static List<Element> children(Node parent, String tag) {
        List<Element> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element element && element.getTagName().equals(tag)) {
                children.add(element);
            }
        }
        return children;
    }

    /** The children with a tag in which the key's path leads to a value, which is a {@code String} or a {@code Double}. */
    List<Element> find(Node parent, String tag, List<String> key, Object value) {
        return List.copyOf(byKeyTag.computeIfAbsent(key.get(key.size() - 1), unused -> new HashMap<>())
                .computeIfAbsent(new Question(parent, tag, key), PatchElementIndex::table)
                .getOrDefault(value, Set.of()));
    }

    /** Drops the tables that depend on an element which was just added, or is about to be changed or removed. */
    void forget(Node element) {
        for (Node around = element; around != null; around = around.getParentNode()) {
            byKeyTag.remove(around.getNodeName());
        }
        forgetInside(element);
    }

    private void forgetInside(Node element) {
        for (Node child = element.getFirstChild();
                child != null && !byKeyTag.isEmpty();
                child = child.getNextSibling()) {
            byKeyTag.remove(child.getNodeName());
            forgetInside(child);
        }
    }

    private static Map<Object, Set<Element>> table(Question question) {
        Map<Object, Set<Element>> items = new HashMap<>();
        for (Element item : children(question.parent, question.tag)) {
            for (Object value : values(item, question.key)) {
                items.computeIfAbsent(value, unused -> new LinkedHashSet<>()).add(item);
            }
        }
        return items;
    }

    private static List<Object> values(Element element, List<String> path) {
        if (path.isEmpty()) {
            String text = element.getTextContent();
            Matcher number = XPATH_NUMBER.matcher(text);
            // Adding zero turns -0 into 0, which XPath holds equal.
            return number.matches() ? List.of(text, Double.parseDouble(number.group(1)) + 0.0) : List.of(text);
        }
        List<Object> values = new ArrayList<>();
        children(element, path.get(0)).forEach(child -> values.addAll(values(child, path.subList(1, path.size()))));
        return values;
    }
}
