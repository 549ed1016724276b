package aiprof.model.format.shape;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects a profile's missing fields, which are reported as a single error. */
final class MissingFieldCollector {
    private static final int FEWEST_IN_FRAGMENT = 4;
    private static final int MOST_NAMED = 6;
    private static final int MOST_SHOWN = 3;
    private static final int MOST_GAPS = 100_000;

    private final List<Gap> gaps = new ArrayList<>();

    /**
     * A missing element.
     *
     * @param before the tag that stands where it should
     * @param node null for an element that only holds others, and whose content is there
     */
    private record Gap(
            String tag, SourceRange before, @Nullable FieldNode node) {}

    void add(FieldNode missing, SourceRange before) {
        if (gaps.size() > MOST_GAPS) {
            throw TooManyProblemsException.because("More than " + MOST_GAPS + " fields are missing", before);
        }
        gaps.add(new Gap("<" + missing.field().tag() + ">", before, missing));
    }

    /** Notes that the author left out an element that only holds others. */
    void addWrapper(String tag, SourceElement first) {
        gaps.add(new Gap("<" + tag + ">", first.startTag(), null));
    }

    /** Whether so much is missing that the profile is a hand-typed fragment, not an export that lost lines. */
    boolean makeFragment(FieldNode root) {
        if (gaps.size() < FEWEST_IN_FRAGMENT) {
            return false;
        }
        List<FieldNode> values = root.walk()
                .filter(node -> node.field().shape() == ElementContentKind.SCALAR
                        && !node.field().isOptional())
                .toList();
        List<FieldNode> outsideLists =
                values.stream().filter(node -> !node.path().contains("[")).toList();
        return missing(values) * 5 >= values.size() || missing(outsideLists) * 3 >= outsideLists.size();
    }

    Optional<ReadProblem> asOneProblem(FieldNode root, ProfileKind kind, boolean fragment) {
        if (gaps.isEmpty()) {
            return Optional.empty();
        }
        gaps.sort(Comparator.comparing((Gap gap) -> fragment && gap.node != null)
                .thenComparingInt(gap -> gap.before.start()));
        FieldNode first = gaps.get(0).node;
        return Optional.of((fragment ? incomplete(root, kind) : lostLines())
                .in(root.profileLabel(), fragment || first == null ? "" : first.path()));
    }

    private ReadProblem lostLines() {
        Gap first = gaps.get(0);
        ReadProblem problem = ReadProblem.of(
                ReadProblemKind.MISSING_FIELDS,
                first.before,
                EnglishWords.shortList(tags(), "and", MOST_NAMED) + (tags().size() == 1 ? " is" : " are") + " missing.",
                "OniSplit needs every element: it fails, or reads the next one in its place.",
                "Add " + first.tag + " " + (first.node == null ? "around what belongs in it" : placeOf(first.node))
                        + ".");
        Set<SourceRange> shown = new HashSet<>(Set.of(first.before));
        for (Gap gap : gaps) {
            if (shown.size() <= MOST_SHOWN && shown.add(gap.before)) {
                problem = problem.alsoAt(gap.before, gap.tag + " belongs before this");
            }
        }
        return problem;
    }

    private ReadProblem incomplete(FieldNode root, ProfileKind kind) {
        return ReadProblem.of(
                ReadProblemKind.MISSING_FIELDS,
                root.sourceRange(),
                "This " + kind.noun() + " is incomplete, so OniSplit cannot compile it. It lacks "
                        + EnglishWords.shortList(tags(), "and", MOST_NAMED) + ".",
                "Copy these values into a full export. They were read by tag name, and checked.");
    }

    private List<String> tags() {
        return gaps.stream().map(Gap::tag).distinct().toList();
    }

    private static long missing(List<FieldNode> values) {
        return values.stream().filter(node -> !node.isPresent()).count();
    }

    private static String placeOf(FieldNode missing) {
        FieldNode group = Objects.requireNonNull(missing.parent());
        List<FieldNode> before = group.children().subList(0, missing.index()).stream()
                .filter(FieldNode::isPresent)
                .toList();
        return before.isEmpty()
                ? "at the start of <" + group.field().tag() + ">"
                : "after <" + before.get(before.size() - 1).field().tag() + ">";
    }
}
