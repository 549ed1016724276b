package aiprof.model.format.shape;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Checks one profile's elements against its field table, and builds the tree of their values. */
public final class ShapeCheck {

    private final ShapeProblemCollector problems = new ShapeProblemCollector();
    private final ScalarCheck scalars = new ScalarCheck(problems);
    private final FieldGroupShapeCheck groups = new FieldGroupShapeCheck(this, problems);
    private final ListShapeCheck lists = new ListShapeCheck(this, problems);
    private final AttributeCheck attributes = new AttributeCheck(this, problems);

    /** A checked profile. */
    public record Result(FieldNode root, List<ReadProblem> problems, boolean fragment) {}

    private ShapeCheck() {}

    /**
     * Checks the element of one instance or object.
     *
     * @param lackedWrappers the elements that should be around it, but are not
     */
    public static Result check(SourceElement element, ProfileKind kind, String resource, List<String> lackedWrappers) {
        ShapeCheck check = new ShapeCheck();
        lackedWrappers.forEach(tag -> check.problems.missingFields().addWrapper(tag, element));
        SourceElement content = kind == ProfileKind.PAR3 ? ParticleShapeCheck.withSwitchesAtHome(element) : element;
        FieldNode root = check.node(content, kind.table()).rootOf(resource);
        switch (kind) {
            case TRAM -> root = AnimationFrameCheck.check(element, root, check.problems);
            case PAR3 -> ParticleShapeCheck.check(root, check.problems);
            default -> ItemCountCheck.checkInUse(root, check.problems);
        }
        return check.problems.finish(root, kind);
    }

    /** Checks an element that stands alone, such as a technique that a patch adds, against one field. */
    public static Result checkPart(SourceElement element, Field field, ProfileKind kind) {
        ShapeCheck check = new ShapeCheck();
        return check.problems.finish(check.node(element, field), kind);
    }

    FieldNode node(SourceElement element, Field field) {
        int mark = problems.mark();
        if (field.isAiprofFormat() && field.childMatching() != ChildMatching.ATTRIBUTES) {
            attributes.rejectAll(element, field);
        }
        FieldNode node =
                switch (field.shape()) {
                    case SCALAR -> FieldNode.leaf(field, element.elementPosition(), scalars.value(element, field));
                    case LIST ->
                        field.holdsCodedItems()
                                ? new LevelActionListCheck(this, problems).list(element, field)
                                : lists.list(element, field);
                    case SERIES -> lists.series(element, field);
                    case GROUP ->
                        switch (field.childMatching()) {
                            case ATTRIBUTES ->
                                field.code() >= 0
                                        ? new LevelActionListCheck(this, problems).item(element, field)
                                        : attributes.check(element, field);
                            case NAMED_VALUE -> scalars.namedValue(element, field);
                            default -> groups.group(element, field);
                        };
                };
        return problems.claim(mark, node);
    }

    /** A field that the file lacks. In aiprof's own formats it has its default. */
    static FieldNode absent(Field field, ElementPosition around) {
        if (field.isAiprofFormat() && field.shape() == ElementContentKind.GROUP) {
            return FieldNode.defaultedGroup(
                    field,
                    around,
                    field.children().stream()
                            .map(child -> absent(child, around))
                            .toList());
        }
        return field.isAiprofFormat() && !field.byDefault().isEmpty()
                ? FieldNode.defaulted(
                        field,
                        around,
                        ScalarParser.parse(field, field.byDefault()).value())
                : FieldNode.missing(field, around);
    }

    /** Reports the required attributes or elements that one element lacks, if there are any. */
    void reportLacking(SourceElement element, String subject, List<Field> lacked) {
        if (!lacked.isEmpty()) {
            problems.addUnlessFragment(ReadProblem.of(
                    lacked.get(0).isAiprofFormat() ? ReadProblemKind.MISSING_FIELDS : ReadProblemKind.MOVE_ATTRIBUTE,
                    element.startTag(),
                    subject + " has no "
                            + EnglishWords.list(lacked.stream().map(Field::tag).toList(), "or") + ".",
                    ReadProblem.REJECTED,
                    "Add " + lacked.stream().map(ShapeCheck::blank).collect(Collectors.joining(" ")) + "."));
        }
    }

    private static String blank(Field field) {
        String value = field.least() == field.most() ? NumberText.exact(field.least()) : "...";
        return field.isAttribute()
                ? field.tag() + "=\"" + value + "\""
                : "<" + field.tag() + ">" + value + "</" + field.tag() + ">";
    }

    /** Reports and removes the elements that belong in another group, so that none is taken for a misspelling. */
    List<SourceElement> withoutMisplaced(List<SourceElement> elements, Field parent) {
        List<SourceElement> kept = new ArrayList<>();
        for (SourceElement element : elements) {
            if (WrongTagMessages.isMisplaced(element, parent)) {
                problems.add(WrongTagMessages.unexpected(element, parent));
            } else {
                kept.add(element);
            }
        }
        return kept;
    }

    ScalarCheck scalars() {
        return scalars;
    }

    /** An element's children. Text among or instead of them is reported. */
    List<SourceElement> childrenOf(SourceElement element) {
        if (!element.text().isEmpty()) {
            problems.add(
                    strayText(element.text().strip(), element.elementPosition().value()));
        }
        return withoutText(element.children(), problems::add);
    }

    static List<SourceElement> withoutText(List<SourceElement> elements, Consumer<ReadProblem> report) {
        boolean found = false;
        for (SourceElement child : elements) {
            if (child.isStrayText()) {
                report.accept(strayText(child.text(), child.startTag()));
                found = true;
            }
        }
        return found ? elements.stream().filter(child -> !child.isStrayText()).toList() : elements;
    }

    private static ReadProblem strayText(String text, SourceRange range) {
        return ReadProblem.of(
                ReadProblemKind.UNEXPECTED_ELEMENT,
                range,
                "The text " + EnglishWords.quote(text) + " stands where only elements can.",
                ReadProblem.REJECTED,
                "Delete it, or make it a comment: <!-- like this -->.");
    }
}
