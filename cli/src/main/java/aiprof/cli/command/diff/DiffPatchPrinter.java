package aiprof.cli.command.diff;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.authoring.diff.ResourceDiff;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import java.util.List;
import java.util.stream.Collectors;

/** Prints the differences as a patch, or nothing if a patch cannot express every edit. */
final class DiffPatchPrinter {
    private DiffPatchPrinter() {}

    static void print(Terminal terminal, ModDiff diff) {
        if (!diff.notChecked().isEmpty()) {
            throw new UsageException("A patch would leave out what could not be compared.\n"
                    + String.join("\n", DisplayedDifference.notCompared(diff)));
        }
        List<ResourceDiff> edits =
                diff.resources().stream().filter(ResourceDiff::isEdit).toList();
        if (edits.stream().map(edit -> edit.entry().name()).distinct().count() < edits.size()) {
            throw new UsageException(
                    "Files of one name changed in several levels, and one patch cannot tell them apart. Compare one level's folder at a time, or use 'aiprof pack'.");
        }
        terminal.out()
                .print(edits.stream()
                        .map(edit -> directives(edit, edits.size() > 1))
                        .collect(Collectors.joining("", PatchWriter.HEADER, "")));
        terminal.out().flush();
        diff.resources().stream()
                .filter(resource -> !resource.isEdit())
                .forEach(resource -> note(
                        terminal,
                        DisplayedDifference.title(resource)
                                + (resource.before().isEmpty()
                                        ? " is new, so it is not in the patch. Ship it as a file."
                                        : " is only in OLD. A patch cannot remove a resource.")));
        if (edits.size() > 1) {
            note(
                    terminal,
                    "This patch changes " + edits.size()
                            + " resources, and is for running XmlTools by hand. A package needs one patch for each: 'aiprof pack' writes those.");
        } else if (edits.size() == 1) {
            WorkspaceEntry target = edits.get(0).before().orElseThrow();
            String level = target.level() == InputFile.NO_LEVEL ? "N" : Integer.toString(target.level());
            note(terminal, "Save this in a package as " + PatchWriter.pathInPackage(target.name(), level));
        }
    }

    private static String directives(ResourceDiff edit, boolean several) {
        PatchWriter.Result patch = edit.patch(several);
        patch.obstacle().ifPresent(obstacle -> {
            throw new UsageException(edit.entry().name() + " must be shipped as a whole file: " + obstacle + ".");
        });
        return patch.directives();
    }

    private static void note(Terminal terminal, String text) {
        terminal.err().println(terminal.ansiColours().cyan("note") + ": " + ControlCharacterEscaper.of(text));
    }
}
