package aiprof.model.shape;

import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects a profile's missing fields, which are reported as a single error. */
final class Gaps {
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
    private record Gap(String tag, Origin before, @Nullable Node node) {}

    void add(Node missing, Origin before) {
        if (gaps.size() > MOST_GAPS) {
            throw TooManyMistakes.because("More than " + MOST_GAPS + " fields are missing", before);
        }
        gaps.add(new Gap("<" + missing.field().tag() + ">", before, missing));
    }

    /** Notes that the author left out an element that only holds others. */
    void addWrapper(String tag, Element first) {
        gaps.add(new Gap("<" + tag + ">", first.place().tag(), null));
    }

    /** Whether so much is missing that the profile is a hand-typed fragment, not an export that lost lines. */
    boolean makeFragment(Node root) {
        if (gaps.size() < FEWEST_IN_FRAGMENT) {
            return false;
        }
        List<Node> values = root.walk()
                .filter(node ->
                        node.field().shape() == Shape.SCALAR && !node.field().isOptional())
                .toList();
        List<Node> outsideLists =
                values.stream().filter(node -> !node.path().contains("[")).toList();
        return missing(values) * 5 >= values.size() || missing(outsideLists) * 3 >= outsideLists.size();
    }

    Optional<Problem> asOneProblem(Node root, Kind kind, boolean fragment) {
        if (gaps.isEmpty()) {
            return Optional.empty();
        }
        gaps.sort(Comparator.comparing((Gap gap) -> fragment && gap.node != null)
                .thenComparingInt(gap -> gap.before.start()));
        Node first = gaps.get(0).node;
        return Optional.of((fragment ? incomplete(root, kind) : lostLines())
                .in(root.profileLabel(), fragment || first == null ? "" : first.path()));
    }

    private Problem lostLines() {
        Gap first = gaps.get(0);
        Problem problem = Problem.of(
                ProblemKind.MISSING_FIELDS,
                first.before,
                Words.shortList(tags(), "and", MOST_NAMED) + (tags().size() == 1 ? " is" : " are")
                        + " missing. OniSplit needs every element: it fails, or reads the next one in its place.",
                "Add " + first.tag + " " + (first.node == null ? "around what belongs in it" : placeOf(first.node))
                        + ".");
        Set<Origin> shown = new HashSet<>(Set.of(first.before));
        for (Gap gap : gaps) {
            if (shown.size() <= MOST_SHOWN && shown.add(gap.before)) {
                problem = problem.alsoAt(gap.before, gap.tag + " belongs before this");
            }
        }
        return problem;
    }

    private Problem incomplete(Node root, Kind kind) {
        return Problem.of(
                ProblemKind.MISSING_FIELDS,
                root.origin(),
                "This " + kind.noun() + " is incomplete, so OniSplit cannot compile it. It lacks "
                        + Words.shortList(tags(), "and", MOST_NAMED) + ".",
                "Copy these values into a full export. They were read by tag name, and checked.");
    }

    private List<String> tags() {
        return gaps.stream().map(Gap::tag).distinct().toList();
    }

    private static long missing(List<Node> values) {
        return values.stream().filter(node -> !node.isPresent()).count();
    }

    private static String placeOf(Node missing) {
        Node group = Objects.requireNonNull(missing.parent());
        List<Node> before = group.children().subList(0, missing.index()).stream()
                .filter(Node::isPresent)
                .toList();
        return before.isEmpty()
                ? "at the start of <" + group.field().tag() + ">"
                : "after <" + before.get(before.size() - 1).field().tag() + ">";
    }
}
