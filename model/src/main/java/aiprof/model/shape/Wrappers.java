package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.tree.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Looks inside elements that an author made up to hold real ones, such as {@code <Vision>} or {@code <Techniques>}. */
final class Wrappers {
    private Wrappers() {}

    /** The elements, with each made-up one reported and replaced by what it holds. */
    static List<Element> opened(List<Element> elements, Field parent, Consumer<Problem> report) {
        if (elements.stream().noneMatch(element -> mayWrap(element, parent))) {
            return elements;
        }
        List<Element> opened = new ArrayList<>();
        for (Element element : elements) {
            List<Element> held = mayWrap(element, parent) ? heldBy(element, parent) : List.of();
            if (held.isEmpty()) {
                opened.add(element);
            } else {
                report.accept(madeUp(element));
                opened.addAll(held);
            }
        }
        return opened;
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

    /** Empty unless the element is no field, not even a misnamed one, and holds some. */
    private static List<Element> heldBy(Element element, Field parent) {
        if (isFieldBelow(parent, element) || isMisnamed(element, parent)) {
            return List.of();
        }
        List<Element> held = opened(element.children(), parent, inner -> {}).stream()
                .filter(child -> !child.isStrayText())
                .toList();
        return held.stream().anyMatch(child -> isFieldBelow(parent, child)) ? held : List.of();
    }

    private static boolean isFieldBelow(Field parent, Element element) {
        return parent.walk().skip(1).anyMatch(field -> Alignment.isSpelling(element.name(), field));
    }

    private static boolean isMisnamed(Element element, Field parent) {
        Stream<Field> speltAlike = parent.walk()
                .filter(field -> !field.children().isEmpty()
                        && Spelling.nearest(element.name(), List.of(field.tag()))
                                .isPresent());
        return Stream.concat(parent.children().stream(), speltAlike)
                .anyMatch(field -> element.children().stream().anyMatch(child -> field.child(child.name()) != null));
    }
}
