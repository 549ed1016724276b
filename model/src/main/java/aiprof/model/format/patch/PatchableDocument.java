package aiprof.model.format.patch;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.SourceElement;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.DOMImplementation;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/**
 * A file's elements as a DOM that directives can modify. Each element keeps its source position, or takes that of the
 * patch line that changed it.
 */
final class PatchableDocument {
    private static final DOMImplementation DOM = domImplementation();
    private static final int COST_OF_ELEMENT = 64;
    private static final int DEEPEST = 100;

    private final Document document = newDocument();
    private final Map<Node, SourceElement> sources = new HashMap<>();
    private final Map<Node, ElementPosition> positions = new HashMap<>();
    private final PatchElementIndex index = new PatchElementIndex();
    private final PatchBudget budget;

    /** Unless the target is the user's own file, source positions are made non-editable. */
    PatchableDocument(List<SourceElement> roots, boolean editable, PatchBudget budget) {
        this.budget = budget;
        roots.forEach(root -> append(document, root, editable));
    }

    List<Node> select(PatchElementSelector selector) throws PatchDirectiveException {
        return List.copyOf(selector.select(document, index, budget));
    }

    SourceElement source(Node element) {
        return Objects.requireNonNull(sources.get(element));
    }

    void add(List<Node> matches, List<SourceElement> block, SourceRange line) throws PatchDirectiveException {
        if (matches.stream().anyMatch(match -> depth(match) > DEEPEST)) {
            throw PatchDirectiveException.pastLimit(
                    "This directive nests elements past the limit of " + DEEPEST + " levels.",
                    "Select the list that should hold them.");
        }
        budget.write(matches.size()
                * block.stream().mapToLong(PatchableDocument::size).sum());
        for (Node match : matches) {
            for (SourceElement element : block) {
                append(match, element, true);
                index.forget(match.getLastChild());
            }
            positions.put(match, new ElementPosition.Derived(line));
        }
    }

    void remove(List<Node> matches, SourceRange line) throws PatchDirectiveException {
        if (matches.stream().anyMatch(match -> depth(match) == 1)) {
            throw PatchDirectiveException.pastLimit(
                    "This directive removes the root, so nothing is left to compile.", "Select only what should go.");
        }
        for (Node match : matches) {
            index.forget(match);
            positions.put(match.getParentNode(), new ElementPosition.Derived(line));
            match.getParentNode().removeChild(match);
        }
    }

    void change(List<Node> matches, PatchCommandOperation operation, SourceRange line) throws PatchDirectiveException {
        List<String> texts = matches.stream().map(PatchableDocument::text).toList();
        List<String> changed = new ArrayList<>();
        for (int i = 0; i < matches.size(); i++) {
            changed.add(operation.apply(texts, i));
            budget.write(changed.get(i).length());
        }
        for (int i = 0; i < matches.size(); i++) {
            Node match = matches.get(i);
            if (!changed.get(i).equals(texts.get(i))) {
                index.forget(match);
                setText(match, changed.get(i));
                positions.put(match, new ElementPosition.Derived(line));
            }
        }
    }

    List<SourceElement> roots() {
        return elementsIn(document);
    }

    private List<SourceElement> elementsIn(Node parent) {
        List<SourceElement> elements = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child.getNodeType() == Node.ELEMENT_NODE) {
                SourceElement source = source(child);
                String text = text(child);
                elements.add(new SourceElement(
                        source.name(),
                        source.attributes(),
                        text.isBlank() ? "" : text,
                        elementsIn(child),
                        positions.getOrDefault(child, source.elementPosition())));
            }
        }
        return elements;
    }

    private void append(Node parent, SourceElement source, boolean editable) {
        org.w3c.dom.Element element = document.createElement(source.name());
        source.attributes().forEach(attribute -> element.setAttribute(attribute.name(), attribute.value()));
        setText(element, source.text());
        sources.put(element, source);
        if (!editable && source.elementPosition() instanceof ElementPosition.Written written) {
            positions.put(element, new ElementPosition.Derived(written.tag(), written.value()));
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

    private static long size(SourceElement element) {
        return COST_OF_ELEMENT * (1L + element.attributes().size())
                + element.text().length()
                + element.children().stream().mapToLong(PatchableDocument::size).sum();
    }

    private static Document newDocument() {
        Document document = DOM.createDocument(null, null, null);
        document.setStrictErrorChecking(false);
        return document;
    }

    private static DOMImplementation domImplementation() {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
