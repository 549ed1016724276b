package aiprof.model.patch;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.shape.ShapeCheck;
import aiprof.model.shape.TooManyMistakes;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.tree.Element;
import aiprof.model.tree.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks directives without their target, by applying them to a document with every field of the kind. */
final class TableCheck {
    private static final Set<String> UNMODELLED =
            Set.of("Properties", "Appearance", "Attractor", "Rotations", "EKey", "QKey");

    private final Kind kind;
    private final Allowance allowance;
    private @Nullable Specimen specimen;

    TableCheck(Kind kind, Allowance allowance) {
        this.kind = kind;
        this.allowance = allowance;
    }

    static boolean mustMatch(Directive.Command command) {
        return command.operation() instanceof Operation.Subtract && command.selector() instanceof XPathSelector;
    }

    static PatchFault noMatch(String message, String help, boolean fatal) {
        return fatal
                ? PatchFault.fatal(message, help)
                : new PatchFault(
                        ProblemKind.PATCH_MATCHES_NOTHING, message + " The command silently does nothing.", help);
    }

    List<Problem> check(Directive directive) {
        try {
            if (directive.action() instanceof Directive.Add add) {
                List<Field> fields = fields(add.selector(), true);
                return fewest(fields.stream().map(field -> checkBlock(add.block(), field)));
            } else if (directive.action() instanceof Directive.Remove remove) {
                fields(remove.selector(), true);
            } else if (directive.action() instanceof Directive.Command command) {
                List<Field> fields = fields(command.selector(), mustMatch(command));
                return fewest(fields.stream().map(field -> checkValue(command.operation(), field, directive.origin())));
            }
            return List.of();
        } catch (PatchFault fault) {
            return List.of(fault.at(directive.origin()));
        } catch (TooManyMistakes flood) {
            return flood.problems();
        }
    }

    /** A spelling hint for a selector tag that this kind lacks but that resembles one of its tags. */
    Optional<String> misspelling(Selector selector) {
        Set<String> known = specimen().tags();
        return selector.tags().stream()
                .filter(tag -> !known.contains(tag))
                .flatMap(tag ->
                        Spelling.nearest(tag, known)
                                .map(near -> "Did you mean " + near + ", not " + tag + "?")
                                .stream())
                .findFirst();
    }

    /** Whether a selector may reach content that the table omits: particle appearance or animation keys. */
    boolean reachesPastTable(Selector selector) {
        return (kind == Kind.PAR3 || kind == Kind.TRAM)
                && selector.tags().stream()
                        .anyMatch(tag ->
                                UNMODELLED.contains(tag) || !specimen().tags().contains(tag));
    }

    private List<Field> fields(Selector selector, boolean fatal) throws PatchFault {
        List<Field> fields = specimen().select(selector.loosened());
        Optional<String> misspelling = misspelling(selector);

        if (!reachesPastTable(selector) && (fields.isEmpty() || misspelling.isPresent())) {
            throw noMatch(
                    selector + " can match nothing in any " + kind.noun() + ".",
                    misspelling.orElse("Look the field's path up with 'aiprof explain'."),
                    fatal);
        }
        return fields;
    }

    /** The selector's conditions may pick any of the fields, so the directive need only be valid for one. */
    private static List<Problem> fewest(Stream<List<Problem>> verdicts) {
        return verdicts.min(Comparator.comparingInt(List::size)).orElse(List.of());
    }

    private List<Problem> checkBlock(List<Element> block, Field parent) {
        List<Problem> problems = new ArrayList<>();
        for (Element element : block) {
            Field field = parent.child(element.name());
            if (Specimen.isWrapper(parent)) {
                problems.addAll(checkProfile(element, parent));
            } else if (parent.shape() == Shape.LIST || parent.shape() == Shape.SERIES) {
                problems.addAll(checkItem(element, parent));
            } else if (field != null) {
                problems.addAll(ShapeCheck.checkPart(element, field, kind).problems());
            } else if (kind != Kind.PAR3) {
                problems.add(misplaced(element, parent));
            }
        }
        return problems;
    }

    private List<Problem> checkProfile(Element element, Field wrapper) {
        if (!kind.isObject()) {
            return Kind.tagged(element.name())
                    .map(part -> ShapeCheck.check(element, part, "", List.of()).problems())
                    .orElse(List.of());
        }
        boolean belongs = wrapper.tag().equals(Specimen.OBJECTS)
                && Set.of(kind.name(), "Object").contains(element.name());
        return belongs
                ? ShapeCheck.check(element, kind, "", List.of()).problems()
                : List.of(misplaced(element, wrapper));
    }

    /** Ignores item count problems, since the list's full length is unknown. */
    private List<Problem> checkItem(Element item, Field list) {
        Element holder = new Element(
                list.tag(),
                List.of(),
                "",
                List.of(item),
                new Place.Derived(item.place().tag()));
        return ShapeCheck.checkPart(holder, list, kind).problems().stream()
                .filter(problem -> problem.kind() != ProblemKind.ITEM_COUNT)
                .toList();
    }

    private List<Problem> checkValue(Operation operation, Field field, Origin line) {
        Optional<String> written = operation.written();
        if (written.isEmpty()) {
            return List.of();
        }
        if (field.shape() != Shape.SCALAR && field.reading() != Reading.NAMED_VALUE) {
            return List.of(Problem.of(
                    ProblemKind.UNEXPECTED_ELEMENT,
                    line,
                    "This command writes text into <" + field.tag() + ">, which takes none. OniSplit rejects the file.",
                    "Select an element that holds a value."));
        }
        if (field.shape() != Shape.SCALAR) {
            return List.of();
        }

        String text = operation.setsWholeText()
                ? written.get()
                : String.join(" ", Collections.nCopies(Math.max(1, field.type().floats()), written.get()));
        return ShapeCheck.checkPart(
                        new Element(field.tag(), List.of(), text, List.of(), new Place.Derived(line)), field, kind)
                .problems()
                .stream()
                .map(problem -> problem.in("", field.path()))
                .toList();
    }

    private static Problem misplaced(Element element, Field parent) {
        return Problem.of(
                ProblemKind.UNEXPECTED_ELEMENT,
                element.place().tag(),
                "<" + element.name() + "> does not belong in <" + parent.tag()
                        + ">. OniSplit rejects the patched file.",
                "Select the element that should hold it.");
    }

    private Specimen specimen() {
        if (specimen == null) {
            specimen = new Specimen(kind, allowance);
        }
        return specimen;
    }
}
