package aiprof.model.format.patch;

import aiprof.model.field.SourceElement;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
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
    private final PatchableDocument patchableDocument;

    private final Optional<PatchSchemaCheck> table;
    private final List<ReadProblem> problems = new ArrayList<>();
    private final List<NotCheckedItem> notChecked = new ArrayList<>();
    private final Map<Node, SourceRange> setBy = new HashMap<>();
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
            PatchProblemLocator blame,
            List<ReadProblem> problems,
            List<NotCheckedItem> notChecked) {}

    /** Where a target comes from. */
    public enum Target {
        /** The user's own file. */
        OWN,
        GAME,
        /** An index of the game, which holds only the fields in the field table. */
        INDEXED
    }

    private Patcher(Resource target, Target source, PatchableDocument patchableDocument, PatchBudget budget) {
        this.source = source;
        this.target = target;
        this.patchableDocument = patchableDocument;

        this.table = ProfileKind.ofResource(target.name()).map(kind -> new PatchSchemaCheck(kind, budget));
    }

    /** Applies at least one patch. */
    public static Result apply(
            Resource target, XmlDocument document, Target source, List<Patch> patches, PatchBudget budget) {
        boolean own = source == Target.OWN;
        Patcher patcher = new Patcher(target, source, new PatchableDocument(document.roots(), own, budget), budget);
        patches.forEach(patch -> patch.directives().forEach(patcher::run));
        return patcher.finish(
                own ? target.file() : patches.get(patches.size() - 1).file(), patches);
    }

    private void run(PatchDirective directive) {
        if (scripted) {
            table.ifPresent(check -> problems.addAll(check.check(directive)));
            return;
        }
        SourceRange line = directive.origin();
        try {
            if (directive.action() instanceof PatchDirective.Add add) {
                patchableDocument.add(matches(add.selector(), true, line), add.block(), line);
            } else if (directive.action() instanceof PatchDirective.Remove remove) {
                patchableDocument.remove(matches(remove.selector(), true, line), line);
            } else if (directive.action() instanceof PatchDirective.Command command) {
                run(command, line);
            } else {
                scripted = true;
                notChecked.add(new NotCheckedItem(
                        line, target.name() + " is changed by @CUSTOM_CODE, which aiprof never runs."));
            }
        } catch (PatchDirectiveException fault) {
            problems.add(fault.at(line));
        }
    }

    private void run(PatchDirective.Command command, SourceRange line) throws PatchDirectiveException {
        List<Node> matches = matches(command.selector(), PatchSchemaCheck.mustMatch(command), line);
        List<String> old = matches.stream().map(PatchableDocument::text).toList();
        patchableDocument.change(matches, command.operation(), line);
        for (int i = 0; i < matches.size(); i++) {
            Node match = matches.get(i);
            SourceRange earlier = setBy.put(match, line);
            if (earlier != null
                    && !earlier.file().equals(line.file())
                    && command.operation().setsWholeText()
                    && !old.get(i).equals(PatchableDocument.text(match))) {
                String message = "A later patch sets " + match.getNodeName() + " to "
                        + EnglishWords.quote(PatchableDocument.text(match)) + ", so the "
                        + EnglishWords.quote(old.get(i)) + " that this one gives it is lost.";
                problems.add(ReadProblem.of(
                                ReadProblemKind.PATCH_OVERRIDDEN, earlier, message, "Leave one of the two changes out.")
                        .alsoAt(line, "this patch runs later"));
            }
        }
    }

    private List<Node> matches(PatchElementSelector selector, boolean needed, SourceRange line)
            throws PatchDirectiveException {
        List<Node> matches = patchableDocument.select(selector);
        boolean pastTable =
                table.filter(check -> check.reachesPastTable(selector)).isPresent();
        if (source == Target.INDEXED && (pastTable || (matches.isEmpty() && target.lacksSettings()))) {
            notChecked.add(new NotCheckedItem(
                    line, "This directive changes a part of " + target.name() + " that an index does not hold."));
            return List.of();
        }
        if (matches.isEmpty()) {
            String help = table.flatMap(check -> check.misspelling(selector))
                    .orElse("Compare it with what 'aiprof show --format xml' prints for the target.");
            throw PatchSchemaCheck.noMatch(selector + " matches nothing in " + target.name() + ".", help, needed);
        }
        return matches;
    }

    private Result finish(SourceFile file, List<Patch> patches) {
        List<SourceElement> roots = patchableDocument.roots();
        XmlDocument document = new XmlDocument(file, scripted ? List.of() : roots, List.of(), false);
        Resource read = ProfileExtractor.read(target.name(), document);
        PatchProblemLocator attribution = new PatchProblemLocator(read, patches);
        for (ReadProblem problem : read.problems()) {
            if (target.problems().stream()
                    .noneMatch(old -> old.kind() == problem.kind()
                            && attribution.isSame(
                                    PatchProblemLocator.Fault.of(old), PatchProblemLocator.Fault.of(problem)))) {
                problems.add(attribution.onPatch(problem));
            }
        }
        document.roots().forEach(root -> checkEscapes(root, attribution));
        return new Result(
                new Resource(target.name(), file, read.status(), read.instances(), List.of()),
                document,
                attribution,
                problems,
                notChecked);
    }

    private void checkEscapes(SourceElement element, PatchProblemLocator attribution) {
        if (element.text().contains("&") || element.text().contains("<")) {
            SourceRange range = element.elementPosition().value();
            problems.add(ReadProblem.of(
                    ReadProblemKind.PATCH_FAILS,
                    attribution.isInPatch(range) ? range : attribution.firstLine(),
                    "XmlTools saves " + EnglishWords.quote(element.text())
                            + " without escaping & and <, so OniSplit cannot compile the patched file.",
                    "Give <" + element.name() + "> a text without those characters."));
        }
        element.children().forEach(child -> checkEscapes(child, attribution));
    }
}
