package aiprof.cli.command.diff;

import aiprof.cli.report.JsonObject;
import aiprof.cli.report.JsonPrinter;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.stream.Stream;

/** The differences as {@code schemas/diff.schema.json} describes them. */
final class DiffJsonPrinter {
    private static final int SCHEMA_VERSION = 1;

    private DiffJsonPrinter() {}

    static void print(PrintWriter out, ModDiff diff, Optional<BalanceReport> balance) {
        Stream<JsonObject> changes = diff.resources().stream()
                .flatMap(resource ->
                        DisplayedDifference.of(resource).stream().map(line -> change(resource.entry(), line)));
        Stream<JsonObject> gaps = diff.notChecked().stream()
                .map(gap -> JsonObject.of("reason", gap.reason()).at(gap.origin()));
        JsonObject root = JsonObject.of("schemaVersion", SCHEMA_VERSION)
                .with("changes", changes)
                .with("notChecked", gaps);
        balance.ifPresent(report -> report.addTo(root));
        JsonPrinter.print(out, root);
    }

    private static JsonObject change(WorkspaceEntry resource, DisplayedDifference line) {
        JsonObject change = JsonObject.of("change", line.type().label()).with("resource", resource.name());
        if (resource.level() != InputFile.NO_LEVEL) {
            change.with("level", resource.level());
        }
        change.with("profile", line.profile()).with("field", line.field());
        line.before().ifPresent(version -> change.with("old", version(version)));
        line.after().ifPresent(version -> change.with("new", version(version)));
        return change;
    }

    private static JsonObject version(DisplayedDifference.Version version) {
        return JsonObject.of("value", version.value()).at(version.origin());
    }
}
