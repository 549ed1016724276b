package aiprof.model.format.patch;

import aiprof.model.source.EnglishWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Which elements a directive acts on. */
sealed interface PatchElementSelector permits PatchElementSelector.ByName, XPathSelector {
    /** The matches, in document order. */
    List<Element> select(Document document, PatchElementIndex index, PatchBudget budget) throws PatchDirectiveException;

    /** This selector without its value conditions, so it matches everything it possibly could. */
    PatchElementSelector loosened();

    /** The tags that it mentions. */
    List<String> tags();

    static PatchElementSelector of(PatchDirectiveParameters parameters) throws PatchDirectiveException {
        Optional<String> xpath = parameters.whole("XPathExpression");
        Optional<String> name = parameters.whole("ElementName");
        if (xpath.isPresent() == name.isPresent()) {
            throw PatchDirectiveException.syntax(
                    "This directive needs exactly one of XPathExpression and ElementName.",
                    xpath.isPresent() ? "Remove one." : parameters.helpFor(List.of("XPathExpression", "ElementName")));
        }
        return of(
                xpath,
                name,
                parameters.get("ParentElementName"),
                parameters.get("AttributeName"),
                parameters.get("AttributeValue"));
    }

    static PatchElementSelector of(
            Optional<String> xpath,
            Optional<String> name,
            Optional<String> parent,
            Optional<String> attribute,
            Optional<String> value)
            throws PatchDirectiveException {
        if (xpath.isPresent()) {
            return XPathSelector.of(xpath.get());
        }
        if ((attribute.isPresent() || value.isPresent())
                && (attribute.orElse("").isEmpty() || value.orElse("").isEmpty())) {
            throw PatchDirectiveException.syntax(
                    "An attribute's name and its value go together, and neither may be empty.",
                    "Give both, or neither.");
        }
        return new ByName(name.orElse(""), parent.orElse(""), attribute.orElse(""), value.orElse(""));
    }

    /** Takes every element of a name, and does not look inside a match. Empty conditions always hold. */
    record ByName(String name, String parent, String attribute, String value) implements PatchElementSelector {
        @Override
        public List<Element> select(Document document, PatchElementIndex index, PatchBudget budget) {
            List<Element> matches = new ArrayList<>();
            collect(document, matches);
            return matches;
        }

        private void collect(Node around, List<Element> matches) {
            for (Node child = around.getFirstChild(); child != null; child = child.getNextSibling()) {
                if (child instanceof Element element
                        && element.getTagName().equals(name)
                        && (parent.isEmpty() || around.getNodeName().equals(parent))
                        && (attribute.isEmpty()
                                || element.getAttribute(attribute).equals(value))) {
                    matches.add(element);
                } else {
                    collect(child, matches);
                }
            }
        }

        @Override
        public PatchElementSelector loosened() {
            return new ByName(name, parent, "", "");
        }

        @Override
        public List<String> tags() {
            return parent.isEmpty() ? List.of(name) : List.of(name, parent);
        }

        @Override
        public String toString() {
            return EnglishWords.quote(name)
                    + (parent.isEmpty() ? "" : " in " + EnglishWords.quote(parent))
                    + (attribute.isEmpty() ? "" : " with " + attribute + "=" + EnglishWords.quote(value));
        }
    }
}
