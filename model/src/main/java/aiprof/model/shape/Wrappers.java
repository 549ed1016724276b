package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.tree.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Unwraps elements that an author invented to group real ones, such as {@code <Vision>} or {@code <Techniques>}. */
final class Wrappers {
    private final Field parent;
    private final List<Field> below;
    private final Set<String> tags = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private Wrappers(Field parent) {
        this.parent = parent;
        this.below = parent.walk().skip(1).toList();
        for (Field field : below) {
            tags.add(field.tag());
            tags.addAll(field.aliases());
        }
    }

    /** Reports each invented wrapper and replaces it with its children. */
    static List<Element> opened(List<Element> elements, Field parent, Consumer<Problem> report) {
        return elements.stream().noneMatch(element -> mayWrap(element, parent))
                ? elements
                : new Wrappers(parent).open(elements, report);
    }

    static Problem madeUp(Element wrapper) {
        return Problem.of(
                ProblemKind.UNEXPECTED_ELEMENT,
                wrapper.place().tag(),
                "OniSplit has no <" + wrapper.name() + "> here, and cannot compile what it holds.",
                "Group the tags inside it as an export does. They were read by name, and checked.");
    }

    private static boolean mayWrap(Element element, Field parent) {
        return !element.children().isEmpty() && parent.child(element.name()) == null;
    }

    private List<Element> open(List<Element> elements, Consumer<Problem> report) {
        List<Element> opened = new ArrayList<>();
        for (Element element : elements) {
            List<Element> held = mayWrap(element, parent) && !isField(element) ? heldBy(element) : List.of();
            if (held.stream().noneMatch(this::isField) || isMisnamed(element)) {
                opened.add(element);
            } else {
                report.accept(madeUp(element));
                opened.addAll(held);
            }
        }
        return opened;
    }

    private List<Element> heldBy(Element element) {
        return open(ShapeCheck.withoutText(element.children(), text -> {}), inner -> {});
    }

    private boolean isField(Element element) {
        return tags.contains(element.name());
    }

    /** Whether it has a real group's children, and either that group's position or a similar name. */
    private boolean isMisnamed(Element element) {
        return below.stream()
                .filter(field -> !field.children().isEmpty()
                        && element.children().stream().anyMatch(child -> field.child(child.name()) != null))
                .anyMatch(field -> parent.children().contains(field)
                        || Spelling.nearest(element.name(), List.of(field.tag()))
                                .isPresent());
    }
}
