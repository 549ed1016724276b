package aiprof.cli.command.show;

import aiprof.cli.report.JsonObject;
import aiprof.cli.report.JsonPrinter;
import aiprof.model.authoring.describe.ProfileDescription;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The JSON of {@code show}. */
final class ShowJsonPrinter {
    private ShowJsonPrinter() {}

    static void printList(PrintWriter out, List<CatalogEntry> profiles) {
        print(out, profiles.stream().map(ShowJsonPrinter::identity));
    }

    static void printProfiles(PrintWriter out, List<CatalogEntry> profiles, Workspace workspace) {
        print(out, profiles.stream().map(entry -> described(entry, workspace)));
    }

    private static void print(PrintWriter out, Stream<JsonObject> profiles) {
        JsonPrinter.print(out, JsonObject.of("schemaVersion", 1).with("profiles", profiles));
    }

    private static JsonObject identity(CatalogEntry entry) {
        JsonObject profile = JsonObject.of("kind", entry.kind().name()).with("name", entry.name());
        entry.number().ifPresent(id -> profile.with("id", id));
        return profile.at(entry.instance().node().sourceRange());
    }

    private static JsonObject described(CatalogEntry entry, Workspace workspace) {
        return identity(entry)
                .with("fields", value(entry.instance().profile().node()))
                .with("sections", ProfileDescription.of(entry.instance(), workspace));
    }

    private static Object value(FieldNode node) {
        return switch (node.field().shape()) {
            case LIST -> node.children().stream().map(item -> item(item, node.field()));
            case GROUP -> group(node);
            default -> scalar(node);
        };
    }

    private static JsonObject group(FieldNode node) {
        JsonObject group = new JsonObject();
        for (FieldNode child : node.children()) {
            Field field = child.field();
            if (child.isPresent()) {
                group.with(field.boundName().isEmpty() ? field.tag() : field.boundName(), value(child));
            }
        }
        return group;
    }

    /** Where a list takes several kinds of item, each is wrapped in an object that names its kind. */
    private static Object item(FieldNode item, Field list) {
        return list.children().size() > 1 ? JsonObject.of(item.field().tag(), value(item)) : value(item);
    }

    private static Object scalar(FieldNode node) {
        Object value = node.value();
        if (value == null) {
            return Optional.empty();
        }
        JsonPrinter.Body asWritten = json -> json.writeNumber(node.text());
        return node.field().type().isWholeNumber() || (value instanceof Float number && Float.isFinite(number))
                ? asWritten
                : node.text();
    }
}
