package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import java.util.List;
import java.util.function.Consumer;

/** Checks one profile's elements against its field table, and builds the tree of their values. */
public final class ShapeCheck {

    private final Complaints complaints = new Complaints();
    private final ScalarCheck scalars = new ScalarCheck(complaints);
    private final GroupCheck groups = new GroupCheck(this, complaints);
    private final ListCheck lists = new ListCheck(this, complaints);
    private final MoveCheck moves = new MoveCheck(scalars, complaints);

    /** A checked profile. */
    public record Result(Node root, List<Problem> problems, boolean fragment) {}

    private ShapeCheck() {}

    /**
     * Checks the element of one instance or object.
     *
     * @param lackedWrappers the elements that should be around it, but are not
     */
    public static Result check(Element element, Kind kind, String resource, List<String> lackedWrappers) {
        ShapeCheck check = new ShapeCheck();
        lackedWrappers.forEach(tag -> check.complaints.gaps().addWrapper(tag, element));
        Node root = check.node(element, kind.table()).rootOf(resource);
        switch (kind) {
            case TRAM -> AnimationCheck.check(root, check.complaints);
            case PAR3 -> ParticleCheck.check(root, check.complaints);
            default -> ItemCounts.checkInUse(root, check.complaints);
        }
        return check.complaints.finish(root, kind);
    }

    /** Checks an element that stands alone, such as a technique that a patch adds, against one field. */
    public static Result checkPart(Element element, Field field, Kind kind) {
        ShapeCheck check = new ShapeCheck();
        return check.complaints.finish(check.node(element, field), kind);
    }

    Node node(Element element, Field field) {
        int mark = complaints.mark();
        if (field.type() == ScalarType.OPAQUE) {
            ParticleLooks.check(element, field, this, complaints);
        }
        Node node =
                switch (field.shape()) {
                    case SCALAR -> Node.leaf(field, element.place(), scalars.value(element, field));
                    case LIST -> lists.list(element, field);
                    case SERIES -> lists.series(element, field);
                    case GROUP ->
                        switch (field.reading()) {
                            case ATTRIBUTES -> moves.move(element, field);
                            case NAMED_VALUE -> scalars.namedValue(element, field);
                            default -> groups.group(element, field);
                        };
                };
        return complaints.claim(mark, node);
    }

    ScalarCheck scalars() {
        return scalars;
    }

    /** An element's children. Text among or instead of them is reported. */
    List<Element> childrenOf(Element element) {
        if (!element.text().isEmpty()) {
            complaints.add(strayText(element.text().strip(), element.place().value()));
        }
        return withoutText(element.children(), complaints::add);
    }

    static List<Element> withoutText(List<Element> elements, Consumer<Problem> report) {
        boolean found = false;
        for (Element child : elements) {
            if (child.isStrayText()) {
                report.accept(strayText(child.text(), child.place().tag()));
                found = true;
            }
        }
        return found ? elements.stream().filter(child -> !child.isStrayText()).toList() : elements;
    }

    private static Problem strayText(String text, Origin origin) {
        return Problem.of(
                ProblemKind.UNEXPECTED_ELEMENT,
                origin,
                "The text " + Words.quote(text) + " stands where only elements can." + Problem.REJECTED,
                "Delete it, or make it a comment: <!-- like this -->.");
    }
}
