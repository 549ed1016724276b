package aiprof.cli.command.diff;

import aiprof.model.authoring.diff.FieldChange;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.ResourceDiff;
import aiprof.model.authoring.diff.ScriptDefinitionChange;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.format.script.ScriptVariable;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.names.HumanUnitConverter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One difference, as every format shows it.
 *
 * @param profile empty where the resource is the profile
 * @param field empty for a whole profile or resource
 */
record DisplayedDifference(Type type, String profile, String field, Optional<Version> before, Optional<Version> after) {
    enum Type {
        ADDED,
        REMOVED,
        CHANGED;

        String label() {
            return EnglishWords.key(this);
        }
    }

    /**
     * One side of a difference.
     *
     * @param value as XML has it; for a technique, a move or another group, a summary
     * @param shown the same for a person, with its units
     */
    record Version(String value, String shown, SourceRange origin) {
        private static final int MOST_VALUES = 5;

        static Optional<Version> of(WorkspaceEntry file) {
            return Optional.of(
                    new Version("", "", SourceRange.startOf(file.resource().file())));
        }

        /** A variable shows its initial value. */
        static Version of(ScriptSymbol definition) {
            String value = definition instanceof ScriptVariable variable && variable.initialValue() != null
                    ? variable.initialValue().range().text()
                    : "";
            return new Version(value, value, definition.definition().orElseThrow());
        }

        static Optional<Version> of(FieldNode node) {
            if (node.field().shape() != ElementContentKind.SCALAR) {
                String summary = node.parent() == null ? "" : summary(node);
                return Optional.of(new Version(summary, summary, node.sourceRange()));
            }
            String units = HumanUnitConverter.describe(node.field(), node.value())
                    .map(text -> " (" + text + ")")
                    .orElse("");
            String plain = node.value() == null ? "(unknown)" : node.text();
            return Optional.of(
                    new Version(node.text(), plain.isEmpty() ? "(empty)" : plain + units, node.sourceRange()));
        }

        private static String summary(FieldNode node) {
            if (node.field().shape() == ElementContentKind.SERIES) {
                return EnglishWords.count(XmlExporter.of(node).children().size(), "row");
            }
            Optional<FieldNode> moves = node.findChild("Moves");
            if (moves.isPresent()) {
                return "Weight " + node.child("Weight").text()
                        + moves.get().children().stream()
                                .map(move -> ", " + move.field().tag() + " "
                                        + move.child("Type").text())
                                .collect(Collectors.joining());
            }
            List<String> values = node.walk()
                    .filter(part -> part.field().shape() == ElementContentKind.SCALAR
                            && !part.text().isEmpty())
                    .map(part -> part.field().tag() + " " + part.text())
                    .toList();
            return values.stream()
                    .limit(MOST_VALUES)
                    .collect(Collectors.joining(", ", "", values.size() > MOST_VALUES ? ", ..." : ""));
        }
    }

    static List<DisplayedDifference> of(ResourceDiff diff) {
        Optional<Version> before = diff.before().flatMap(Version::of);
        Optional<Version> after = diff.after().flatMap(Version::of);
        if (!diff.isEdit()) {
            return List.of(
                    new DisplayedDifference(before.isEmpty() ? Type.ADDED : Type.REMOVED, "", "", before, after));
        }
        return Stream.concat(
                        Stream.concat(
                                diff.changes().stream().map(DisplayedDifference::of),
                                diff.definitions().stream().map(DisplayedDifference::of)),
                        diff.unmodelled().stream()
                                .map(section -> new DisplayedDifference(Type.CHANGED, "", section, before, after)))
                .toList();
    }

    /** A resource's name, with its level unless it is global. */
    static String title(ResourceDiff diff) {
        return diff.entry().name()
                + (diff.entry().level() > 0 ? " (level " + diff.entry().level() + ")" : "");
    }

    static String summary(ModDiff diff) {
        long changes = diff.resources().stream()
                .mapToLong(resource -> of(resource).size())
                .sum();
        if (changes == 0) {
            return diff.notChecked().isEmpty() ? "No differences." : "No differences in what could be compared.";
        }
        return EnglishWords.count(changes, "change") + " in "
                + EnglishWords.count(diff.resources().size(), "resource") + ".";
    }

    static List<String> notCompared(ModDiff diff) {
        return diff.notChecked().stream()
                .map(entry -> entry.origin() + ": " + entry.reason())
                .toList();
    }

    String shownBefore() {
        return before.map(Version::shown).orElse("");
    }

    String shownAfter() {
        return after.map(Version::shown).orElse("");
    }

    private static DisplayedDifference of(ScriptDefinitionChange change) {
        Type type = change.before().isEmpty() ? Type.ADDED : change.after().isEmpty() ? Type.REMOVED : Type.CHANGED;
        return new DisplayedDifference(
                type,
                change.label(),
                "",
                change.before().map(Version::of),
                change.after().map(Version::of));
    }

    private static DisplayedDifference of(FieldChange change) {
        String field = change.node().path();
        if (change instanceof FieldChange.Changed changed) {
            return new DisplayedDifference(
                    Type.CHANGED, change.profile(), field, Version.of(changed.before()), Version.of(changed.node()));
        }
        return change instanceof FieldChange.Added
                ? new DisplayedDifference(
                        Type.ADDED, change.profile(), field, Optional.empty(), Version.of(change.node()))
                : new DisplayedDifference(
                        Type.REMOVED, change.profile(), field, Version.of(change.node()), Optional.empty());
    }
}
