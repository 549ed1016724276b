package aiprof.model.format.shape;

import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks the links between the instances of one file. */
final class InstanceLinkCheck {
    private InstanceLinkCheck() {}

    static List<ReadProblem> check(List<SourceElement> elements, List<ResourceInstance> instances) {
        List<ReadProblem> problems = new ArrayList<>();
        Map<String, SourceElement> byId = new LinkedHashMap<>();
        for (SourceElement element : elements) {
            SourceElement.Attribute id = element.attribute("id");
            SourceElement first = id == null ? null : byId.putIfAbsent(id.value(), element);
            if (id != null && first != null) {
                problems.add(ReadProblem.of(
                                ReadProblemKind.BAD_ENVELOPE,
                                id.valueOrigin(),
                                "Two instances have the id " + EnglishWords.quote(id.value())
                                        + ", so a link cannot tell them apart.",
                                "Give this one another id.")
                        .alsoAt(first.startTag(), "the first"));
            }
        }
        Set<String> linked = new HashSet<>();
        for (ResourceInstance instance : instances) {
            for (FieldNode link : instance.node().walk().toList()) {
                if (link.field().type() == ScalarType.LINK && link.text().startsWith("#")) {
                    linked.add(link.text().substring(1));
                    broken(link, byId).ifPresent(problems::add);
                }
            }
        }
        unreachable(elements.get(0), instances, linked).ifPresent(problems::add);
        return problems;
    }

    private static Optional<ReadProblem> broken(FieldNode link, Map<String, SourceElement> byId) {
        String wanted = link.field().refersTo();
        SourceElement target = byId.get(link.text().substring(1));
        if (target != null && ElementKindIdentifier.typeOf(target).equalsIgnoreCase(wanted)) {
            return Optional.empty();
        }
        String fault = target == null
                ? "no instance in this file has that id"
                : "that instance is " + ElementKindIdentifier.typeOf(target) + ", not " + wanted;
        String help = byId.entrySet().stream()
                .filter(entry -> ElementKindIdentifier.typeOf(entry.getValue()).equalsIgnoreCase(wanted))
                .map(entry -> SpellingSuggester.didYouMean("#" + entry.getKey()))
                .findFirst()
                .orElse("Add the " + wanted + " to this file, or name one by its file name.");
        String message = link.field().tag() + " links to " + EnglishWords.quote(link.text()) + ", but " + fault + ".";
        return Optional.of(
                ReadProblem.of(ReadProblemKind.BAD_LINK, link.sourceRange(), message, ReadProblem.REJECTED, help)
                        .in("", link.path()));
    }

    /** Only the first instance gets a name, so the game can find no other unless something links to it. */
    private static Optional<ReadProblem> unreachable(
            SourceElement first, List<ResourceInstance> instances, Set<String> linked) {
        for (ResourceInstance instance : instances) {
            if (!instance.kind().isPart()
                    && !instance.kind().isObject()
                    && instance.node().elementPosition() != first.elementPosition()
                    && !linked.contains(instance.id())) {
                ProfileKind firstKind = ElementKindIdentifier.kindOf(first);
                boolean behindPart = firstKind == null || firstKind.isPart();
                String message = "Only the first instance takes the file's name, so the game never finds "
                        + (behindPart
                                ? "the " + instance.kind() + " after this one."
                                : "this " + instance.kind() + ".");
                return Optional.of(ReadProblem.of(
                        ReadProblemKind.BAD_ENVELOPE,
                        behindPart ? first.startTag() : instance.node().sourceRange(),
                        message,
                        behindPart ? "Put the " + instance.kind() + " first." : "Give it a file of its own."));
            }
        }
        return Optional.empty();
    }
}
