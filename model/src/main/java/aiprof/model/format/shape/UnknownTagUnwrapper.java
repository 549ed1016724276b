package aiprof.model.format.shape;

import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Unwraps elements that an author invented to group real ones, such as {@code <Vision>} or {@code <Techniques>}. */
final class UnknownTagUnwrapper {
    private final Field parent;
    private final List<Field> below;
    private final Set<String> tags = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private UnknownTagUnwrapper(Field parent) {
        this.parent = parent;
        this.below = parent.walk().skip(1).toList();
        for (Field field : below) {
            tags.add(field.tag());
            tags.addAll(field.aliases());
        }
    }

    /** Reports each invented wrapper and replaces it with its children. */
    static List<SourceElement> opened(List<SourceElement> elements, Field parent, Consumer<ReadProblem> report) {
        return elements.stream().noneMatch(element -> mayWrap(element, parent))
                ? elements
                : new UnknownTagUnwrapper(parent).open(elements, report);
    }

    static ReadProblem madeUp(SourceElement wrapper) {
        return ReadProblem.of(
                ReadProblemKind.UNEXPECTED_ELEMENT,
                wrapper.elementPosition().tag(),
                "OniSplit has no <" + wrapper.name() + "> here, and cannot compile what it holds.",
                "Group the tags inside it as an export does. They were read by name, and checked.");
    }

    private static boolean mayWrap(SourceElement element, Field parent) {
        return !element.children().isEmpty() && parent.child(element.name()) == null;
    }

    private List<SourceElement> open(List<SourceElement> elements, Consumer<ReadProblem> report) {
        List<SourceElement> opened = new ArrayList<>();
        for (SourceElement element : elements) {
            List<SourceElement> held = mayWrap(element, parent) && !isField(element) ? heldBy(element) : List.of();
            if (held.stream().noneMatch(this::isField) || isMisnamed(element)) {
                opened.add(element);
            } else {
                report.accept(madeUp(element));
                opened.addAll(held);
            }
        }
        return opened;
    }

    private List<SourceElement> heldBy(SourceElement element) {
        return open(ShapeCheck.withoutText(element.children(), text -> {}), inner -> {});
    }

    private boolean isField(SourceElement element) {
        return tags.contains(element.name());
    }

    /** Whether it has a real group's children, and either that group's position or a similar name. */
    private boolean isMisnamed(SourceElement element) {
        return below.stream()
                .filter(field -> !field.children().isEmpty()
                        && element.children().stream().anyMatch(child -> field.child(child.name()) != null))
                .anyMatch(field ->
                        parent.children().contains(field) || SpellingSuggester.isNear(element.name(), field.tag()));
    }
}
