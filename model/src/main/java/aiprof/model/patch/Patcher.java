package aiprof.model.patch;

import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.shape.Envelope;
import aiprof.model.source.NotChecked;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.xml.XmlDocument;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Node;

/** Applies patches to one resource. A directive that fails is left out, so that the faults of later ones are found too. */
public final class Patcher {
    private final Resource target;
    private final Target source;
    private final Draft draft;

    private final Optional<TableCheck> table;
    private final List<Problem> problems = new ArrayList<>();
    private final List<NotChecked> notChecked = new ArrayList<>();
    private final Map<Node, Origin> setBy = new HashMap<>();
    private boolean scripted;

    /**
     * A patched resource.
     *
     * @param resource has no problems of its own, and is unreadable where a script may have changed it
     * @param problems those that the patches cause, on their lines
     */
    public record Result(
            Resource resource,
            XmlDocument document,
            Blame blame,
            List<Problem> problems,
            List<NotChecked> notChecked) {}

    /** Where a target comes from. */
    public enum Target {
        /** The user's own file. */
        OWN,
        GAME,
        /** An index of the game, which holds only the fields in the field table. */
        INDEXED
    }

    private Patcher(Resource target, Target source, Draft draft, Allowance allowance) {
        this.source = source;
        this.target = target;
        this.draft = draft;

        this.table = Kind.ofResource(target.name()).map(kind -> new TableCheck(kind, allowance));
    }

    /** Applies at least one patch. */
    public static Result apply(
            Resource target, XmlDocument document, Target source, List<Patch> patches, Allowance allowance) {
        boolean own = source == Target.OWN;
        Patcher patcher = new Patcher(target, source, new Draft(document.roots(), own, allowance), allowance);
        patches.forEach(patch -> patch.directives().forEach(patcher::run));
        return patcher.finish(
                own ? target.file() : patches.get(patches.size() - 1).file(), patches);
    }

    private void run(Directive directive) {
        if (scripted) {
            table.ifPresent(check -> problems.addAll(check.check(directive)));
            return;
        }
        Origin line = directive.origin();
        try {
            if (directive.action() instanceof Directive.Add add) {
                draft.add(matches(add.selector(), true, line), add.block(), line);
            } else if (directive.action() instanceof Directive.Remove remove) {
                draft.remove(matches(remove.selector(), true, line), line);
            } else if (directive.action() instanceof Directive.Command command) {
                run(command, line);
            } else {
                scripted = true;
                notChecked.add(
                        new NotChecked(line, target.name() + " is changed by @CUSTOM_CODE, which aiprof never runs."));
            }
        } catch (PatchFault fault) {
            problems.add(fault.at(line));
        }
    }

    private void run(Directive.Command command, Origin line) throws PatchFault {
        List<Node> matches = matches(command.selector(), TableCheck.mustMatch(command), line);
        List<String> old = matches.stream().map(Draft::text).toList();
        draft.change(matches, command.operation(), line);
        for (int i = 0; i < matches.size(); i++) {
            Node match = matches.get(i);
            Origin earlier = setBy.put(match, line);
            if (earlier != null
                    && !earlier.file().equals(line.file())
                    && command.operation().setsWholeText()
                    && !old.get(i).equals(Draft.text(match))) {
                String message = "A later patch sets " + match.getNodeName() + " to " + Words.quote(Draft.text(match))
                        + ", so the " + Words.quote(old.get(i)) + " that this one gives it is lost.";
                problems.add(
                        Problem.of(ProblemKind.PATCH_OVERRIDDEN, earlier, message, "Leave one of the two changes out.")
                                .alsoAt(line, "this patch runs later"));
            }
        }
    }

    private List<Node> matches(Selector selector, boolean needed, Origin line) throws PatchFault {
        List<Node> matches = draft.select(selector);
        if (source == Target.INDEXED
                && table.filter(check -> check.reachesPastTable(selector)).isPresent()) {
            notChecked.add(new NotChecked(
                    line, "This directive changes a part of " + target.name() + " that an index does not hold."));
            return List.of();
        }
        if (matches.isEmpty()) {
            String help = table.flatMap(check -> check.misspelling(selector))
                    .orElse("Compare it with what 'aiprof show --format xml' prints for the target.");
            throw TableCheck.noMatch(selector + " matches nothing in " + target.name() + ".", help, needed);
        }
        return matches;
    }

    private Result finish(SourceFile file, List<Patch> patches) {
        List<Element> roots = draft.roots();
        XmlDocument document = new XmlDocument(file, scripted ? List.of() : roots, List.of(), false);
        Resource read = Envelope.read(target.name(), document);
        Blame blame = new Blame(read, patches);
        for (Problem problem : read.problems()) {
            if (target.problems().stream()
                    .noneMatch(old -> old.kind() == problem.kind()
                            && blame.isSame(Blame.Fault.of(old), Blame.Fault.of(problem)))) {
                problems.add(blame.onPatch(problem));
            }
        }
        document.roots().forEach(root -> checkEscapes(root, blame));
        return new Result(
                new Resource(target.name(), file, read.status(), read.instances(), List.of()),
                document,
                blame,
                problems,
                notChecked);
    }

    private void checkEscapes(Element element, Blame blame) {
        if (element.text().contains("&") || element.text().contains("<")) {
            Origin origin = element.place().value();
            problems.add(Problem.of(
                    ProblemKind.PATCH_FAILS,
                    blame.isInPatch(origin) ? origin : blame.firstLine(),
                    "XmlTools saves " + Words.quote(element.text())
                            + " without escaping & and <, so OniSplit cannot compile the patched file.",
                    "Give <" + element.name() + "> a text without those characters."));
        }
        element.children().forEach(child -> checkEscapes(child, blame));
    }
}
