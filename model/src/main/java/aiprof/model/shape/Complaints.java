package aiprof.model.shape;

import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects one profile's problems. Each is attached to its node later, since paths are known only once the tree is
 * complete.
 */
final class Complaints {
    private final List<Entry> entries = new ArrayList<>();
    private final Gaps gaps = new Gaps();

    private static final class Entry {
        final Problem problem;
        final boolean onlyInFullFile;

        @Nullable
        Node node;

        Entry(Problem problem, boolean onlyInFullFile) {
            this.problem = problem;
            this.onlyInFullFile = onlyInFullFile;
        }
    }

    Gaps gaps() {
        return gaps;
    }

    void add(Problem problem) {
        add(new Entry(problem, false));
    }

    void add(ProblemKind kind, Origin origin, String message, String help) {
        add(Problem.of(kind, origin, message, help));
    }

    /** Adds a problem that is dropped for a fragment, which is read by tag name and not by position. */
    void addUnlessFragment(Problem problem) {
        add(new Entry(problem, true));
    }

    private void add(Entry entry) {
        if (entries.size() == TooManyMistakes.MOST) {
            throw TooManyMistakes.after(
                    entries.stream()
                            .filter(found -> !found.onlyInFullFile)
                            .map(found -> found.problem)
                            .toList(),
                    entry.problem.origin());
        }
        entries.add(entry);
    }

    void addAbout(Node node, Problem problem) {
        int mark = mark();
        add(problem);
        claim(mark, node);
    }

    int mark() {
        return entries.size();
    }

    /** Attaches the problems added since the mark to the node, unless a descendant already has them. */
    Node claim(int mark, Node node) {
        for (int i = mark; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            entry.node = entry.node == null ? node : entry.node;
        }
        return node;
    }

    ShapeCheck.Result finish(Node root, Kind kind) {
        boolean fragment = gaps.makeFragment(root);
        List<Problem> problems = new ArrayList<>();
        for (Entry entry : entries) {
            if (!entry.onlyInFullFile || !fragment) {
                problems.add(entry.problem.in(root.profileLabel(), entry.node == null ? "" : entry.node.path()));
            }
        }
        gaps.asOneProblem(root, kind, fragment).ifPresent(problems::add);
        return new ShapeCheck.Result(root, problems, fragment);
    }
}
