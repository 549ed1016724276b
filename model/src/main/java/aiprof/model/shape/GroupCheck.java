package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Checks an element that holds a fixed set of fields. */
final class GroupCheck {
    private static final int MOST_CHILDREN = 1000;

    private final ShapeCheck shape;
    private final Complaints complaints;
    private final Regrouping regrouping;

    GroupCheck(ShapeCheck shape, Complaints complaints) {
        this.shape = shape;
        this.complaints = complaints;
        this.regrouping = new Regrouping(complaints);
    }

    Node group(Element element, Field group) {
        List<Element> children = shape.childrenOf(element);
        List<Element> written = group.reading() == Reading.BY_NAME
                ? ParticleCheck.withoutSwitches(children, group, shape, complaints)
                : children;
        List<Field> fields = group.children();
        if (children.isEmpty() && group.isOptional()) {
            return emptyOptional(element, group);
        }
        if (!isAsExported(written, group)) {
            return aligned(element, group, written);
        }
        List<Node> nodes = new ArrayList<>(fields.size());
        int next = 0;
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            nodes.add(
                    isAt(next, written, field)
                            ? shape.node(written.get(next++), field)
                            : Node.missing(field, element.place()));
        }
        return Node.branch(group, element.place(), nodes);
    }

    private Node emptyOptional(Element element, Field group) {
        if (group.reading() == Reading.BY_NAME) {
            EmptyElements.forbidSelfClosing(element, complaints);
        } else {
            EmptyElements.requireSelfClosing(element, complaints);
        }
        return Node.missing(group, element.place());
    }

    /** The usual case: every tag is right and in order, and only optional fields that are read by name are left out. */
    private static boolean isAsExported(List<Element> written, Field group) {
        List<Field> fields = group.children();
        int next = 0;
        for (int i = 0; i < fields.size(); i++) {
            if (isAt(next, written, fields.get(i))) {
                next++;
            } else if (!fields.get(i).isOptional() || group.reading() == Reading.BY_POSITION) {
                return false;
            }
        }
        return next == written.size();
    }

    private static boolean isAt(int index, List<Element> written, Field field) {
        return index < written.size() && written.get(index).name().equals(field.tag());
    }

    private Node aligned(Element element, Field group, List<Element> wrapped) {
        List<Element> written = Wrappers.opened(wrapped, group, complaints::add);
        if (written.size() > MOST_CHILDREN) {
            throw TooManyMistakes.because(
                    "<" + group.tag() + "> holds more than " + MOST_CHILDREN + " elements",
                    element.place().tag());
        }
        List<Element> elements = regrouping.regroup(written, group);
        List<Field> fields = group.children();
        Alignment alignment = new Alignment(elements, fields);
        if (group.reading() != Reading.BY_NAME) {
            alignment.pairByPosition();
        }
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Element found = alignment.elementFor(i);
            Field field = fields.get(i);
            nodes.add(found == null ? Node.missing(field, element.place()) : named(found, field, group));
            if (found == null && isRequired(element, group, alignment, i)) {
                complaints.gaps().add(nodes.get(i), following(element, alignment, i, fields.size()));
            }
        }
        List<Element> matched = new ArrayList<>();
        List<Field> matchedFields = new ArrayList<>();
        for (int i = 0; i < elements.size(); i++) {
            if (alignment.fieldOf(i) < 0) {
                complaints.add(Tags.unexpected(elements.get(i), group));
            } else if (!regrouping.wasMoved(elements.get(i))) {
                matched.add(elements.get(i));
                matchedFields.add(fields.get(alignment.fieldOf(i)));
            }
        }
        if (group.reading() != Reading.BY_NAME) {
            Order.problems(matched, matchedFields, nodes)
                    .forEach((node, problem) -> report(node, problem, matched.size() == fields.size()));
        }
        return Node.branch(group, element.place(), nodes);
    }

    private void report(Node node, Problem problem, boolean groupIsComplete) {
        int mark = complaints.mark();
        if (groupIsComplete) {
            complaints.add(problem);
        } else {
            complaints.addUnlessFragment(problem);
        }
        complaints.claim(mark, node);
    }

    private Node named(Element element, Field field, Field group) {
        Node node = shape.node(element, field);
        if (!element.name().equals(field.tag())) {
            Tags.misnamed(element, field, group).ifPresent(problem -> complaints.addAbout(node, problem));
        }
        return node;
    }

    private static boolean isRequired(Element element, Field group, Alignment alignment, int index) {
        Field field = group.children().get(index);
        if (group.reading() == Reading.BY_POSITION && field.isOptional()) {
            return IntStream.range(index, group.children().size())
                    .anyMatch(later -> alignment.elementFor(later) != null);
        }
        return !field.isOptional() && !AnimationCheck.comesFromImport(element, field);
    }

    private static Origin following(Element group, Alignment alignment, int missing, int fieldCount) {
        for (int later = missing + 1; later < fieldCount; later++) {
            Element next = alignment.elementFor(later);
            if (next != null) {
                return next.place().tag();
            }
        }
        return group.place().endTag();
    }
}
