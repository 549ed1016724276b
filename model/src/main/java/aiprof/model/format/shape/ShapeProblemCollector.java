package aiprof.model.format.shape;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects one profile's problems. Each is attached to its node later, since paths are known only once the tree is
 * complete.
 */
final class ShapeProblemCollector {

    private final List<Entry> entries = new ArrayList<>();
    private final MissingFieldCollector missingFields = new MissingFieldCollector();

    private static final class Entry {
        final ReadProblem problem;
        final boolean onlyInFullFile;

        @Nullable
        FieldNode node;

        Entry(ReadProblem problem, boolean onlyInFullFile) {
            this.problem = problem;
            this.onlyInFullFile = onlyInFullFile;
        }
    }

    MissingFieldCollector missingFields() {
        return missingFields;
    }

    void add(ReadProblem problem) {
        add(new Entry(problem, false));
    }

    void add(ReadProblemKind kind, SourceRange range, String message, String consequence, String help) {
        add(ReadProblem.of(kind, range, message, consequence, help));
    }

    void add(ReadProblemKind kind, SourceRange range, String message, String help) {
        add(ReadProblem.of(kind, range, message, help));
    }

    /** Adds a problem that is dropped for a fragment, which is read by tag name and not by position. */
    void addUnlessFragment(ReadProblem problem) {
        add(new Entry(problem, true));
    }

    private void add(Entry entry) {
        if (entries.size() == TooManyProblemsException.MOST) {
            throw TooManyProblemsException.after(
                    entries.stream()
                            .filter(found -> !found.onlyInFullFile)
                            .map(found -> found.problem)
                            .toList(),
                    entry.problem.origin());
        }
        entries.add(entry);
    }

    void addAbout(FieldNode node, ReadProblem problem) {
        int mark = mark();
        add(problem);
        claim(mark, node);
    }

    void addAboutUnlessFragment(FieldNode node, ReadProblem problem) {
        int mark = mark();
        addUnlessFragment(problem);
        claim(mark, node);
    }

    int mark() {
        return entries.size();
    }

    /** Attaches the problems added since the mark to the node, unless a descendant already has them. */
    FieldNode claim(int mark, FieldNode node) {
        for (int i = mark; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            entry.node = entry.node == null ? node : entry.node;
        }
        return node;
    }

    ShapeCheck.Result finish(FieldNode root, ProfileKind kind) {
        boolean fragment = missingFields.makeFragment(root);
        List<ReadProblem> problems = new ArrayList<>();
        for (Entry entry : entries) {
            if (!entry.onlyInFullFile || !fragment) {
                problems.add(entry.problem.in(root.profileLabel(), entry.node == null ? "" : entry.node.path()));
            }
        }
        missingFields.asOneProblem(root, kind, fragment).ifPresent(problems::add);
        return new ShapeCheck.Result(root, problems, fragment);
    }

    /** In a few places OniSplit tells {@code <X />} from {@code <X></X>}. */
    void requireSelfClosing(SourceElement element, String consequence) {
        if (element.elementPosition() instanceof ElementPosition.Written written && !written.isSelfClosing()) {
            String tag = element.name();
            add(ReadProblem.of(
                            ReadProblemKind.EMPTY_ELEMENT,
                            written.tag(),
                            "This empty <" + tag + "> has an end tag.",
                            consequence,
                            "Write <" + tag + " />.")
                    .with(ElementFixFactory.selfClose(element)));
        }
    }

    void forbidSelfClosing(SourceElement element) {
        if (element.elementPosition() instanceof ElementPosition.Written written && written.isSelfClosing()) {
            String tag = element.name();
            add(
                    ReadProblemKind.EMPTY_ELEMENT,
                    written.tag(),
                    "OniSplit rejects <" + tag + " />.",
                    "Delete it, or give it content.");
        }
    }
}
