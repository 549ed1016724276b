package aiprof.cli.diff;

import aiprof.model.address.HumanUnits;
import aiprof.model.diff.Change;
import aiprof.model.diff.ModDiff;
import aiprof.model.diff.ResourceDiff;
import aiprof.model.export.Export;
import aiprof.model.field.Shape;
import aiprof.model.source.Origin;
import aiprof.model.source.Words;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Entry;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One difference, as every format shows it.
 *
 * @param profile empty where the resource is the profile
 * @param field empty for a whole profile or resource
 */
record Line(Type type, String profile, String field, Optional<Version> before, Optional<Version> after) {
    enum Type {
        ADDED,
        REMOVED,
        CHANGED;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One side of a difference.
     *
     * @param value as XML has it; for a technique, a move or another group, a summary
     * @param shown the same for a person, with its units
     */
    record Version(String value, String shown, Origin origin) {
        private static final int MOST_VALUES = 5;

        static Optional<Version> of(Entry file) {
            return Optional.of(
                    new Version("", "", Origin.startOf(file.resource().file())));
        }

        static Optional<Version> of(Node node) {
            if (node.field().shape() != Shape.SCALAR) {
                String summary = node.parent() == null ? "" : summary(node);
                return Optional.of(new Version(summary, summary, node.origin()));
            }
            String units = HumanUnits.describe(node.field(), node.value())
                    .map(text -> " (" + text + ")")
                    .orElse("");
            String plain = node.value() == null ? "(unknown)" : node.text();
            return Optional.of(new Version(node.text(), plain.isEmpty() ? "(empty)" : plain + units, node.origin()));
        }

        private static String summary(Node node) {
            if (node.field().shape() == Shape.SERIES) {
                return Words.count(Export.of(node).children().size(), "row");
            }
            Optional<Node> moves = node.findChild("Moves");
            if (moves.isPresent()) {
                return "Weight " + node.child("Weight").text()
                        + moves.get().children().stream()
                                .map(move -> ", " + move.field().tag() + " "
                                        + move.child("Type").text())
                                .collect(Collectors.joining());
            }
            List<String> values = node.walk()
                    .filter(part ->
                            part.field().shape() == Shape.SCALAR && !part.text().isEmpty())
                    .map(part -> part.field().tag() + " " + part.text())
                    .toList();
            return values.stream()
                    .limit(MOST_VALUES)
                    .collect(Collectors.joining(", ", "", values.size() > MOST_VALUES ? ", ..." : ""));
        }
    }

    static List<Line> of(ResourceDiff diff) {
        Optional<Version> before = diff.before().flatMap(Version::of);
        Optional<Version> after = diff.after().flatMap(Version::of);
        if (!diff.isEdit()) {
            return List.of(new Line(before.isEmpty() ? Type.ADDED : Type.REMOVED, "", "", before, after));
        }
        return Stream.concat(
                        diff.changes().stream().map(Line::of),
                        diff.unmodelled().stream().map(section -> new Line(Type.CHANGED, "", section, before, after)))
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
        return Words.count(changes, "change") + " in "
                + Words.count(diff.resources().size(), "resource") + ".";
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

    private static Line of(Change change) {
        String field = change.node().path();
        if (change instanceof Change.Changed changed) {
            return new Line(
                    Type.CHANGED, change.profile(), field, Version.of(changed.before()), Version.of(changed.node()));
        }
        return change instanceof Change.Added
                ? new Line(Type.ADDED, change.profile(), field, Optional.empty(), Version.of(change.node()))
                : new Line(Type.REMOVED, change.profile(), field, Version.of(change.node()), Optional.empty());
    }
}
