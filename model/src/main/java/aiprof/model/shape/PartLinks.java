package aiprof.model.shape;

import aiprof.model.field.ScalarType;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks the links between the instances of one file. */
final class PartLinks {
    private PartLinks() {}

    static List<Problem> check(List<Element> elements, List<Instance> instances) {
        List<Problem> problems = new ArrayList<>();
        Map<String, Element> byId = new LinkedHashMap<>();
        for (Element element : elements) {
            Element.Attribute id = element.attribute("id");
            Element first = id == null ? null : byId.putIfAbsent(id.value(), element);
            if (id != null && first != null) {
                problems.add(Problem.of(
                                ProblemKind.BAD_ENVELOPE,
                                id.valueOrigin(),
                                "Two instances have the id " + Words.quote(id.value())
                                        + ", so a link cannot tell them apart.",
                                "Give this one another id.")
                        .alsoAt(first.place().tag(), "the first"));
            }
        }
        Set<String> linked = new HashSet<>();
        for (Instance instance : instances) {
            for (Node link : instance.node().children()) {
                if (link.field().type() == ScalarType.LINK && link.text().startsWith("#")) {
                    linked.add(link.text().substring(1));
                    broken(link, byId).ifPresent(problems::add);
                }
            }
        }
        unreachable(elements.get(0), instances, linked).ifPresent(problems::add);
        return problems;
    }

    private static Optional<Problem> broken(Node link, Map<String, Element> byId) {
        String wanted = link.field().refersTo();
        Element target = byId.get(link.text().substring(1));
        if (target != null && Dialects.typeOf(target).equalsIgnoreCase(wanted)) {
            return Optional.empty();
        }
        String fault = target == null
                ? "no instance in this file has that id"
                : "that instance is " + Dialects.typeOf(target) + ", not " + wanted;
        String help = byId.entrySet().stream()
                .filter(entry -> Dialects.typeOf(entry.getValue()).equalsIgnoreCase(wanted))
                .map(entry -> "Did you mean #" + entry.getKey() + "?")
                .findFirst()
                .orElse("Add the " + wanted + " to this file, or name one by its file name.");
        String message = link.field().tag() + " links to " + Words.quote(link.text()) + ", but " + fault + "."
                + Problem.REJECTED;
        return Optional.of(
                Problem.of(ProblemKind.BAD_LINK, link.origin(), message, help).in("", link.path()));
    }

    /** Only the first instance gets a name, so the game can find no other unless something links to it. */
    private static Optional<Problem> unreachable(Element first, List<Instance> instances, Set<String> linked) {
        for (Instance instance : instances) {
            if (!instance.kind().isPart()
                    && !instance.kind().isObject()
                    && instance.node().place() != first.place()
                    && !linked.contains(instance.id())) {
                Kind firstKind = Dialects.kindOf(first);
                boolean behindPart = firstKind == null || firstKind.isPart();
                String message = "Only the first instance takes the file's name, so the game never finds "
                        + (behindPart
                                ? "the " + instance.kind() + " after this one."
                                : "this " + instance.kind() + ".");
                return Optional.of(Problem.of(
                        ProblemKind.BAD_ENVELOPE,
                        behindPart ? first.place().tag() : instance.node().origin(),
                        message,
                        behindPart ? "Put the " + instance.kind() + " first." : "Give it a file of its own."));
            }
        }
        return Optional.empty();
    }
}
