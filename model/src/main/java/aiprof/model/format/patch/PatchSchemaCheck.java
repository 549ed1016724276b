package aiprof.model.format.patch;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.format.shape.ShapeCheck;
import aiprof.model.format.shape.TooManyProblemsException;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks directives without their target, by applying them to a document with every field of the kind. */
final class PatchSchemaCheck {

    private final ProfileKind kind;
    private final PatchBudget budget;
    private @Nullable PatchTargetSkeleton allFields;

    PatchSchemaCheck(ProfileKind kind, PatchBudget budget) {
        this.kind = kind;
        this.budget = budget;
    }

    /** Where an XPath matches nothing, XmlTools works on one empty value, which some operations cannot take. */
    static boolean mustMatch(PatchDirective.Command command) {
        boolean needsValues = command.operation() instanceof PatchCommandOperation.Subtract
                || (command.operation() instanceof PatchCommandOperation.ReplaceAll all
                        && !List.of(List.of(), List.of(0)).contains(all.positions()));
        return needsValues && command.selector() instanceof XPathSelector;
    }

    static PatchDirectiveException noMatch(String message, String help, boolean fatal) {
        return fatal
                ? PatchDirectiveException.fatal(message, help)
                : new PatchDirectiveException(
                        ReadProblemKind.PATCH_MATCHES_NOTHING, message, "The command silently does nothing.", help);
    }

    List<ReadProblem> check(PatchDirective directive) {
        try {
            if (directive.action() instanceof PatchDirective.Add add) {
                List<Field> fields = fields(add.selector(), true);
                return fewest(fields.stream().map(field -> checkBlock(add.block(), field)));
            } else if (directive.action() instanceof PatchDirective.Remove remove) {
                fields(remove.selector(), true);
            } else if (directive.action() instanceof PatchDirective.Command command) {
                List<Field> fields = fields(command.selector(), mustMatch(command));
                return fewest(fields.stream().map(field -> checkValue(command.operation(), field, directive.origin())));
            }
            return List.of();
        } catch (PatchDirectiveException fault) {
            return List.of(fault.at(directive.origin()));
        } catch (TooManyProblemsException flood) {
            return flood.problems();
        }
    }

    /** A spelling hint for a selector tag that this kind lacks but that resembles one of its tags. */
    Optional<String> misspelling(PatchElementSelector selector) {
        Set<String> known = allFieldsDocument().tags();
        return selector.tags().stream()
                .filter(tag -> !known.contains(tag))
                .flatMap(tag ->
                        SpellingSuggester.nearest(tag, known)
                                .map(near -> SpellingSuggester.didYouMean(near + ", not " + tag))
                                .stream())
                .findFirst();
    }

    /** Whether a selector may reach an animation's rotation keys, which neither the table nor an index holds. */
    boolean reachesPastTable(PatchElementSelector selector) {
        return kind == ProfileKind.TRAM
                && selector.tags().stream()
                        .anyMatch(tag -> tag.equals("Rotations")
                                || tag.endsWith("Key")
                                || !allFieldsDocument().tags().contains(tag));
    }

    private List<Field> fields(PatchElementSelector selector, boolean fatal) throws PatchDirectiveException {
        List<Field> fields = allFieldsDocument().select(selector.loosened());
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
    private static List<ReadProblem> fewest(Stream<List<ReadProblem>> verdicts) {
        return verdicts.min(Comparator.comparingInt(List::size)).orElse(List.of());
    }

    private List<ReadProblem> checkBlock(List<SourceElement> block, Field parent) {
        List<ReadProblem> problems = new ArrayList<>();
        for (SourceElement element : block) {
            Field field = parent.child(element.name());
            if (PatchTargetSkeleton.isWrapper(parent)) {
                problems.addAll(checkProfile(element, parent));
            } else if (parent.shape() == ElementContentKind.LIST || parent.shape() == ElementContentKind.SERIES) {
                problems.addAll(checkItem(element, parent));
            } else if (field != null) {
                problems.addAll(ShapeCheck.checkPart(element, field, kind).problems());
            } else if (!parent.type().isAmount()
                    && parent.childMatching() != ChildMatching.NAMED_VALUE
                    && !isSwitch(element)) {
                problems.add(misplaced(element, parent));
            }
        }
        return problems;
    }

    /** OniSplit takes a particle's switch in other sections than its own. */
    private boolean isSwitch(SourceElement element) {
        return kind.table()
                .walk()
                .anyMatch(field ->
                        field.type() == ScalarType.SWITCH && field.tag().equals(element.name()));
    }

    private List<ReadProblem> checkProfile(SourceElement element, Field wrapper) {
        if (!kind.isObject()) {
            return ProfileKind.tagged(element.name())
                    .map(part -> ShapeCheck.check(element, part, "", List.of()).problems())
                    .orElse(List.of());
        }
        boolean belongs = wrapper.tag().equals(PatchTargetSkeleton.OBJECTS)
                && Set.of(kind.name(), "Object").contains(element.name());
        return belongs
                ? ShapeCheck.check(element, kind, "", List.of()).problems()
                : List.of(misplaced(element, wrapper));
    }

    /** Ignores item count problems, since the list's full length is unknown. */
    private List<ReadProblem> checkItem(SourceElement item, Field list) {
        SourceElement holder = new SourceElement(
                list.tag(), List.of(), "", List.of(item), new ElementPosition.Derived(item.startTag()));
        return ShapeCheck.checkPart(holder, list, kind).problems().stream()
                .filter(problem -> problem.kind() != ReadProblemKind.ITEM_COUNT)
                .toList();
    }

    private List<ReadProblem> checkValue(PatchCommandOperation operation, Field field, SourceRange line) {
        Optional<String> written = operation.written();
        if (written.isEmpty()) {
            return List.of();
        }
        if (field.shape() != ElementContentKind.SCALAR && field.childMatching() != ChildMatching.NAMED_VALUE) {
            return List.of(ReadProblem.of(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    line,
                    "This command writes text into <" + field.tag() + ">, which takes none.",
                    ReadProblem.REJECTED,
                    "Select an element that holds a value."));
        }
        if (field.shape() != ElementContentKind.SCALAR) {
            return List.of();
        }

        String text = operation.setsWholeText()
                ? written.get()
                : String.join(" ", Collections.nCopies(Math.max(1, field.type().floats()), written.get()));
        return ShapeCheck.checkPart(
                        new SourceElement(field.tag(), List.of(), text, List.of(), new ElementPosition.Derived(line)),
                        field,
                        kind)
                .problems()
                .stream()
                .map(problem -> problem.in("", field.path()))
                .toList();
    }

    private static ReadProblem misplaced(SourceElement element, Field parent) {
        return ReadProblem.of(
                ReadProblemKind.UNEXPECTED_ELEMENT,
                element.startTag(),
                "<" + element.name() + "> does not belong in <" + parent.tag() + ">.",
                "OniSplit rejects the patched file.",
                "Select the element that should hold it.");
    }

    private PatchTargetSkeleton allFieldsDocument() {
        if (allFields == null) {
            allFields = new PatchTargetSkeleton(kind, budget);
        }
        return allFields;
    }
}
