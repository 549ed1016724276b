package aiprof.model.authoring.diff;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.format.binary.OniFile;
import aiprof.model.format.patch.Patch;
import aiprof.model.format.patch.PatchBudget;
import aiprof.model.format.patch.Patcher;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.format.xml.XmlOutputElement;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a patch that turns one version of a resource into another. Patches can only set text, remove elements and
 * append them, so any other change rewrites the rest of the list or group.
 */
public final class PatchWriter {
    public static final String HEADER = "@XML_TOOLS Version \"2.0\"\n";
    public static final String EXTENSION = ".oni-patch";

    private final Resource after;
    private final XPathBuilder builder;
    private final ProfileKind kind;
    private final String files;

    /** A command takes its files from its options, and ignores {@code Files}. */
    private final String filesOption;

    private final List<Step> steps = new ArrayList<>();

    /**
     * A patch that has been tested against the old version.
     *
     * @param directives its lines after the header
     * @param obstacle why no patch can do it, as a clause; there are no directives then
     */
    public record Result(String directives, Optional<String> obstacle) {
        public String text() {
            return HEADER + directives;
        }

        /** Whether the two versions are semantically equal. */
        public boolean isEmpty() {
            return directives.isEmpty() && obstacle.isEmpty();
        }

        static Result impossible(String obstacle) {
            return new Result("", Optional.of(obstacle));
        }
    }

    /** The order of directives within a list, chosen so that none invalidates a later one's selector. */
    private enum Phase {
        EDIT,
        RENAME,
        REMOVE,
        ADD
    }

    private record Step(int depth, Phase phase, String text) {}

    /** The children of a list or group that are written again, from an index on. */
    private record Rewrite(FieldNode before, FieldNode after, int from) {
        boolean covers(FieldNode node) {
            FieldNode parent = node.parent();
            return parent != null
                    && (((parent.equals(before) || parent.equals(after)) && node.index() >= from) || covers(parent));
        }
    }

    private PatchWriter(Resource before, Resource after, ProfileKind kind, String target) {
        this.after = after;
        this.builder = new XPathBuilder(before);
        this.kind = kind;
        this.files = target.isEmpty() ? "" : " Files \"" + target + "\"";
        this.filesOption = target.isEmpty() ? "" : " -f " + PatchCommandBuilder.quoted(target);
    }

    /** A patch for a package, where its file's name gives its target. */
    public static Result between(Resource before, Resource after) {
        return write(before, after, "");
    }

    /** A patch whose directives name their target, so patches for several resources can share a file. */
    public static Result namingTarget(Resource before, Resource after) {
        return write(before, after, OniFile.baseNameOf(before.name()) + ".xml");
    }

    /** Where a package keeps its patch for a resource. */
    public static String pathInPackage(String resource, String level) {
        return "patches/common/level" + level + "_Final/" + OniFile.baseNameOf(resource) + EXTENSION;
    }

    private static Result write(Resource before, Resource after, String target) {
        List<FieldChange> changes = FieldTreeDiffer.of(before, after);
        if (changes.isEmpty()) {
            return new Result("", Optional.empty());
        }
        ProfileKind kind = Stream.of(before, after)
                .flatMap(resource -> resource.instances().stream())
                .findFirst()
                .orElseThrow()
                .kind();
        if (after.instances().stream()
                .flatMap(instance -> instance.node().walk())
                .anyMatch(node -> node.field().needsEndTag() && node.children().isEmpty())) {
            return Result.impossible("XmlTools would write its empty DialogLines in a form that OniSplit rejects");
        }
        PatchWriter writer = new PatchWriter(before, after, kind, target);
        List<Rewrite> rewrites = rewrites(changes);
        Optional<FieldChange> impossible =
                changes.stream().filter(change -> !writer.canExpress(change)).findFirst();
        if (impossible.isPresent()) {
            return Result.impossible(
                    "a patch cannot make the change to " + impossible.get().address());
        }
        rewrites.forEach(writer::rewrite);
        writer.addSteps(changes.stream()
                .filter(change -> rewrites.stream().noneMatch(rewrite -> rewrite.covers(change.node())))
                .toList());
        return tried(before, after, writer.directives());
    }

    private static Result tried(Resource before, Resource after, String directives) {
        XmlDocument export =
                XmlReader.read(SourceFile.ofText(before.name(), XmlExporter.document(before.instances())), tag -> true);
        Patch patch = Patch.read(SourceFile.ofText("patch", HEADER + directives));
        Patcher.Result patched = Patcher.apply(
                ProfileExtractor.read(before.name(), export),
                export,
                Patcher.Target.GAME,
                List.of(patch),
                new PatchBudget());
        return Stream.concat(
                        Stream.concat(patch.problems().stream(), patched.problems().stream())
                                .map(problem -> "its patch would fail (" + problem.description() + ")"),
                        FieldTreeDiffer.of(patched.resource(), after).stream()
                                .map(change -> "a patch cannot make the change to " + change.address()))
                .findFirst()
                .map(Result::impossible)
                .orElse(new Result(directives, Optional.empty()));
    }

    /** Whether a patch can express the change. An animation's exported frames are incomplete. */
    private boolean canExpress(FieldChange change) {
        Optional<Rewrite> rewrite = rewriteFor(change);
        if (change.node().parent() == null) {
            return kind.isObject() && change.node().field().equals(kind.table());
        }
        return kind != ProfileKind.TRAM
                || rewrite.filter(needed -> needed.before.parent() == null).isEmpty();
    }

    private static List<Rewrite> rewrites(List<FieldChange> changes) {
        Map<FieldNode, Rewrite> byParent = new LinkedHashMap<>();
        changes.forEach(change -> rewriteFor(change)
                .ifPresent(rewrite -> byParent.merge(
                        rewrite.before, rewrite, (first, second) -> first.from <= second.from ? first : second)));
        return byParent.values().stream()
                .filter(inner -> byParent.values().stream().noneMatch(outer -> outer.covers(inner.before)))
                .toList();
    }

    private static Optional<Rewrite> rewriteFor(FieldChange change) {
        FieldNode node = change.node();
        if (change instanceof FieldChange.Changed changed
                && PatchCommandBuilder.operation(changed.before(), node).isEmpty()) {
            boolean attribute =
                    node.field().isAttribute() || parent(node).field().childMatching() == ChildMatching.NAMED_VALUE;
            FieldNode element = attribute ? parent(node) : node;
            return Optional.of(new Rewrite(
                    parent(attribute ? parent(changed.before()) : changed.before()), parent(element), element.index()));
        }
        FieldNode into = change instanceof FieldChange.Added added ? added.into() : null;
        boolean appends = into == null
                || DiffItemMatcher.isUnordered(into.field())
                || into.field().childMatching() == ChildMatching.BY_NAME
                || (into.field().shape() == ElementContentKind.LIST
                        && parent(node).children().size() == into.children().size() + 1
                        && node.index() == into.children().size());
        return into == null || appends
                ? Optional.empty()
                : Optional.of(new Rewrite(
                        into,
                        parent(node),
                        Math.min(node.index(), into.children().size())));
    }

    private void addSteps(List<FieldChange> changes) {
        Map<String, List<FieldNode>> added = new LinkedHashMap<>();
        for (FieldChange change : changes) {
            if (change instanceof FieldChange.Changed changed) {
                String options = PatchCommandBuilder.operation(changed.before(), changed.node())
                                .orElseThrow() + " -x " + PatchCommandBuilder.quoted(builder.of(changed.before()));
                add(changed.before(), "@COMMAND Options \"" + options + filesOption + "\"\n");
            } else if (change instanceof FieldChange.Added addition) {
                FieldNode into = addition.into();
                added.computeIfAbsent(into == null ? "/Oni/Objects" : builder.of(into), selector -> new ArrayList<>())
                        .add(addition.node());
            }
        }
        for (int i = changes.size() - 1; i >= 0; i--) {
            if (changes.get(i) instanceof FieldChange.Removed removed) {
                steps.add(new Step(depth(removed.node()), Phase.REMOVE, removal(builder.of(removed.node()))));
            }
        }
        added.forEach(
                (selector, nodes) -> steps.add(new Step(depth(nodes.get(0)), Phase.ADD, addition(selector, nodes))));
    }

    /** Adds the new children first, since a selector may depend on one of the old ones. */
    private void rewrite(Rewrite rewrite) {
        String selector = builder.of(rewrite.before);
        List<FieldNode> old = rewrite.before.children();
        long kept = old.subList(0, rewrite.from).stream()
                .filter(FieldNode::isPresent)
                .count();
        long all = old.stream().filter(FieldNode::isPresent).count();
        String range = kept + 1 == all ? Long.toString(all) : "position()>" + kept + " and position()<=" + all;
        String text = addition(
                        selector,
                        rewrite.after.children().stream()
                                .skip(rewrite.from)
                                .filter(FieldNode::isPresent)
                                .toList())
                + (kept == all ? "" : removal(selector + "/*[" + range + "]"));
        add(rewrite.before.field().shape() == ElementContentKind.LIST ? rewrite.before : old.get(rewrite.from), text);
    }

    /** A change to an item's key field is applied after all other changes inside the item. */
    private void add(FieldNode changed, String text) {
        Optional<FieldNode> renamed = Stream.iterate(changed, Objects::nonNull, FieldNode::parent)
                .filter(item -> DiffItemMatcher.key(item).equals(Optional.of(changed)))
                .findFirst();
        steps.add(renamed.map(item -> new Step(depth(item), Phase.RENAME, text))
                .orElse(new Step(Integer.MAX_VALUE, Phase.EDIT, text)));
    }

    private String addition(String selector, List<FieldNode> nodes) {
        String block = nodes.stream().map(node -> markup(node).indented(1)).collect(Collectors.joining("\n"));
        return "@ADD_INSIDE_NODES XPathExpression \"" + selector + "\"" + files + "\n<xml>\n" + block + "\n</xml>\n";
    }

    private String removal(String selector) {
        return "@REMOVE_NODES XPathExpression \"" + selector + "\"" + files + "\n";
    }

    private XmlOutputElement markup(FieldNode node) {
        return after.instances().stream()
                .filter(instance -> instance.node().equals(node))
                .findFirst()
                .map(XmlExporter::of)
                .orElseGet(() -> XmlExporter.of(node));
    }

    private String directives() {
        return steps.stream()
                .sorted(Comparator.comparingInt(Step::depth).reversed().thenComparing(Step::phase))
                .map(Step::text)
                .collect(Collectors.joining());
    }

    private static int depth(FieldNode node) {
        FieldNode parent = node.parent();
        return parent == null ? 0 : 1 + depth(parent);
    }

    private static FieldNode parent(FieldNode node) {
        return Objects.requireNonNull(node.parent());
    }
}
