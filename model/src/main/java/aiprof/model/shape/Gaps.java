package aiprof.model.shape;

import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Words;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** All that one profile lacks, which is reported as one error however much it is. */
final class Gaps {
    private static final int FRAGMENT_GAPS = 4;
    private static final int MOST_NAMED = 6;
    private static final int MOST_SHOWN = 2;

    private final List<Gap> gaps = new ArrayList<>();
    private final Set<String> wrappers = new LinkedHashSet<>();

    /** A missing field, and the tag that stands where it should. */
    private record Gap(Node node, Origin before) {}

    void add(Node missing, Origin before) {
        gaps.add(new Gap(missing, before));
    }

    /** Notes that the author left out an element that only holds others. */
    void addWrapper(String tag) {
        wrappers.add(tag);
    }

    /** Many gaps in one inner group are an emptied group of a full file, not a fragment. */
    boolean makeFragment() {
        Set<String> groups = new LinkedHashSet<>();
        gaps.forEach(gap ->
                groups.add(Objects.requireNonNull(gap.node.field().parent()).path()));
        return !wrappers.isEmpty() || (gaps.size() >= FRAGMENT_GAPS && (groups.size() > 1 || groups.contains("")));
    }

    Optional<Problem> asOneProblem(Node root, Kind kind) {
        if (gaps.isEmpty() && wrappers.isEmpty()) {
            return Optional.empty();
        }
        gaps.sort(Comparator.comparingInt(gap -> gap.before.start()));
        Problem problem = makeFragment() ? fragment(root, kind) : fewGaps();
        return Optional.of(problem.in(
                root.profileLabel(), makeFragment() ? "" : gaps.get(0).node.path()));
    }

    private Problem fewGaps() {
        Gap first = gaps.get(0);
        List<String> names = gaps.stream().map(Gaps::describe).toList();
        Problem problem = Problem.of(
                ProblemKind.MISSING_FIELDS,
                first.before,
                Words.shortList(names, "and", MOST_NAMED) + (gaps.size() == 1 ? " is" : " are")
                        + " missing. OniSplit needs every field: it fails, or reads the next value in its place.",
                "Add <" + first.node.field().tag() + "> " + placeOf(first.node) + ".");
        for (Gap gap : gaps.subList(1, Math.min(gaps.size(), MOST_SHOWN + 1))) {
            problem = problem.alsoAt(gap.before, describe(gap) + " belongs before this");
        }
        return problem;
    }

    private Problem fragment(Node root, Kind kind) {
        Set<String> names = new LinkedHashSet<>();
        wrappers.forEach(tag -> names.add("<" + tag + ">"));
        gaps.forEach(gap -> names.add("<" + gap.node.field().tag() + ">"));
        return Problem.of(
                ProblemKind.MISSING_FIELDS,
                root.origin(),
                "This " + kind.noun() + " is incomplete, so OniSplit cannot compile it. It lacks "
                        + Words.shortList(List.copyOf(names), "and", MOST_NAMED) + ".",
                "Copy these values into a full export. They were read by tag name, and checked.");
    }

    private static String describe(Gap gap) {
        return "<" + gap.node.field().tag() + ">";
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
