package aiprof.model.patch;

import aiprof.model.source.Origin;
import aiprof.model.tree.Element;
import aiprof.model.tree.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/**
 * A file's elements as a DOM that directives can modify. Each element keeps its source position, or takes that of the
 * patch line that changed it.
 */
final class Draft {
    private static final int COST_OF_ELEMENT = 64;
    private static final int DEEPEST = 100;

    private final Document document = newDocument();
    private final Map<Node, Element> sources = new HashMap<>();
    private final Map<Node, Place> places = new HashMap<>();
    private final Allowance allowance;

    /** Unless the target is the user's own file, source positions are made non-editable. */
    Draft(List<Element> roots, boolean editable, Allowance allowance) {
        this.allowance = allowance;
        roots.forEach(root -> append(document, root, editable));
    }

    List<Node> select(Selector selector) throws PatchFault {
        return List.copyOf(selector.select(document, allowance));
    }

    Element source(Node element) {
        return Objects.requireNonNull(sources.get(element));
    }

    void add(List<Node> matches, List<Element> block, Origin line) throws PatchFault {
        if (matches.stream().anyMatch(match -> depth(match) > DEEPEST)) {
            throw PatchFault.pastLimit(
                    "This directive nests elements past the limit of " + DEEPEST + " levels.",
                    "Select the list that should hold them.");
        }
        allowance.write(matches.size() * block.stream().mapToLong(Draft::size).sum());
        for (Node match : matches) {
            block.forEach(element -> append(match, element, true));
            places.put(match, new Place.Derived(line));
        }
    }

    void remove(List<Node> matches, Origin line) throws PatchFault {
        if (matches.stream().anyMatch(match -> depth(match) == 1)) {
            throw PatchFault.pastLimit(
                    "This directive removes the root, so nothing is left to compile.", "Select only what should go.");
        }
        for (Node match : matches) {
            places.put(match.getParentNode(), new Place.Derived(line));
            match.getParentNode().removeChild(match);
        }
    }

    void change(List<Node> matches, Operation operation, Origin line) throws PatchFault {
        List<String> texts = matches.stream().map(Draft::text).toList();
        List<String> changed = new ArrayList<>();
        for (int i = 0; i < matches.size(); i++) {
            changed.add(operation.apply(texts, i));
            allowance.write(changed.get(i).length());
        }
        for (int i = 0; i < matches.size(); i++) {
            Node match = matches.get(i);
            if (!changed.get(i).equals(texts.get(i))) {
                setText(match, changed.get(i));
                places.put(match, new Place.Derived(line));
            }
        }
    }

    List<Element> roots() {
        return elementsIn(document);
    }

    private List<Element> elementsIn(Node parent) {
        List<Element> elements = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child.getNodeType() == Node.ELEMENT_NODE) {
                Element source = source(child);
                String text = text(child);
                elements.add(new Element(
                        source.name(),
                        source.attributes(),
                        text.isBlank() ? "" : text,
                        elementsIn(child),
                        places.getOrDefault(child, source.place())));
            }
        }
        return elements;
    }

    private void append(Node parent, Element source, boolean editable) {
        org.w3c.dom.Element element = document.createElement(source.name());
        source.attributes().forEach(attribute -> element.setAttribute(attribute.name(), attribute.value()));
        setText(element, source.text());
        sources.put(element, source);
        if (!editable && source.place() instanceof Place.Written written) {
            places.put(element, new Place.Derived(written.tag(), written.value()));
        }
        source.children().forEach(child -> append(element, child, editable));
        parent.appendChild(element);
    }

    static String text(Node element) {
        return element.getFirstChild() instanceof Text text ? text.getData() : "";
    }

    /** An element's text is its first node, where it has any. */
    private void setText(Node element, String text) {
        if (element.getFirstChild() instanceof Text old) {
            element.removeChild(old);
        }
        if (!text.isEmpty()) {
            element.insertBefore(document.createTextNode(text), element.getFirstChild());
        }
    }

    private static int depth(Node node) {
        return node.getParentNode() == null ? 0 : 1 + depth(node.getParentNode());
    }

    private static long size(Element element) {
        return COST_OF_ELEMENT * (1L + element.attributes().size())
                + element.text().length()
                + element.children().stream().mapToLong(Draft::size).sum();
    }

    private static Document newDocument() {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            document.setStrictErrorChecking(false);
            return document;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
