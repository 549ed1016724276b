package aiprof.model.format.shape;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Checks an element that holds a fixed set of fields. */
final class FieldGroupShapeCheck {
    private static final int MOST_CHILDREN = 1000;

    private final ShapeCheck shape;
    private final ShapeProblemCollector problems;
    private final LooseTagGrouper grouper;

    FieldGroupShapeCheck(ShapeCheck shape, ShapeProblemCollector problems) {
        this.shape = shape;
        this.problems = problems;
        this.grouper = new LooseTagGrouper(problems);
    }

    FieldNode group(SourceElement element, Field group) {
        List<SourceElement> children = shape.childrenOf(element);
        if (group.isAiprofFormat()) {
            return aligned(element, group, shape.withoutMisplaced(children, group));
        }

        List<Field> fields = group.children();
        boolean mayBeEmpty = group.childMatching() == ChildMatching.BY_NAME
                || (group.isOptional() && !group.tag().equals("PositionOffset"));
        if (children.isEmpty() && mayBeEmpty) {
            return emptyOptional(element, group);
        }
        if (!isAsExported(children, group)) {
            return aligned(element, group, children);
        }
        List<FieldNode> nodes = new ArrayList<>(fields.size());
        int next = 0;
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            nodes.add(
                    isAt(next, children, field)
                            ? shape.node(children.get(next++), field)
                            : FieldNode.missing(field, element.elementPosition()));
        }
        return FieldNode.branch(group, element.elementPosition(), nodes);
    }

    private FieldNode emptyOptional(SourceElement element, Field group) {
        if (group.childMatching() == ChildMatching.BY_NAME) {
            problems.forbidSelfClosing(element);
        } else {
            problems.requireSelfClosing(element, ReadProblem.REJECTED);
        }
        return FieldNode.missing(group, element.elementPosition());
    }

    /** The usual case: every tag is right and in order, and only optional fields that are read by name are left out. */
    private static boolean isAsExported(List<SourceElement> written, Field group) {
        List<Field> fields = group.children();
        int next = 0;
        for (int i = 0; i < fields.size(); i++) {
            if (isAt(next, written, fields.get(i))) {
                next++;
            } else if (!fields.get(i).isOptional() || group.childMatching() == ChildMatching.BY_POSITION) {
                return false;
            }
        }
        return next == written.size();
    }

    private static boolean isAt(int index, List<SourceElement> written, Field field) {
        return index < written.size() && written.get(index).name().equals(field.tag());
    }

    private FieldNode aligned(SourceElement element, Field group, List<SourceElement> wrapped) {
        boolean lenient = group.isAiprofFormat();
        List<SourceElement> written = lenient ? wrapped : UnknownTagUnwrapper.opened(wrapped, group, problems::add);
        if (written.size() > MOST_CHILDREN) {
            throw TooManyProblemsException.because(
                    "<" + group.tag() + "> holds more than " + MOST_CHILDREN + " elements", element.startTag());
        }
        List<SourceElement> elements = lenient ? written : grouper.regroup(written, group);
        List<Field> fields = group.children();
        ElementFieldMatcher alignment = new ElementFieldMatcher(elements, fields);
        if (group.childMatching() != ChildMatching.BY_NAME) {
            alignment.pairByPosition();
        }
        List<FieldNode> nodes = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            SourceElement found = alignment.elementFor(i);
            Field field = fields.get(i);
            nodes.add(found == null ? ShapeCheck.absent(field, element.elementPosition()) : named(found, field, group));
            if (found == null && !lenient && isRequired(element, group, alignment, i)) {
                problems.missingFields().add(nodes.get(i), following(element, alignment, i, fields.size()));
            }
        }
        if (lenient) {
            // A field written as an attribute is reported as that.
            shape.reportLacking(
                    element,
                    "This <" + group.tag() + ">",
                    nodes.stream()
                            .filter(node -> !node.isPresent() && !node.field().isOptional())
                            .map(FieldNode::field)
                            .filter(field -> element.attribute(field.tag()) == null)
                            .toList());
        }
        List<SourceElement> matched = new ArrayList<>();
        List<Field> matchedFields = new ArrayList<>();
        for (int i = 0; i < elements.size(); i++) {
            if (alignment.fieldOf(i) < 0) {
                problems.add(WrongTagMessages.leftOver(elements.get(i), elements, group));
            } else if (!grouper.wasMoved(elements.get(i))) {
                matched.add(elements.get(i));
                matchedFields.add(fields.get(alignment.fieldOf(i)));
            }
        }
        if (group.childMatching() != ChildMatching.BY_NAME) {
            FieldOrderCheck.problems(matched, matchedFields, nodes)
                    .forEach(matched.size() == fields.size() ? problems::addAbout : problems::addAboutUnlessFragment);
        }
        return FieldNode.branch(group, element.elementPosition(), nodes);
    }

    private FieldNode named(SourceElement element, Field field, Field group) {
        FieldNode node = shape.node(element, field);
        if (!element.name().equals(field.tag())) {
            WrongTagMessages.misnamed(element, field, group).ifPresent(problem -> problems.addAbout(node, problem));
        }
        return node;
    }

    private static boolean isRequired(SourceElement element, Field group, ElementFieldMatcher alignment, int index) {
        Field field = group.children().get(index);
        if (group.childMatching() == ChildMatching.BY_POSITION && field.isOptional()) {
            return IntStream.range(index, group.children().size())
                    .anyMatch(later -> alignment.elementFor(later) != null);
        }
        return !field.isOptional() && !AnimationFrameCheck.comesFromImport(element, field);
    }

    private static SourceRange following(
            SourceElement group, ElementFieldMatcher alignment, int missing, int fieldCount) {
        for (int later = missing + 1; later < fieldCount; later++) {
            SourceElement next = alignment.elementFor(later);
            if (next != null) {
                return next.startTag();
            }
        }
        return group.elementPosition().endTag();
    }
}
