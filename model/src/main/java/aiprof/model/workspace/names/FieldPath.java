package aiprof.model.workspace.names;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A FIELD: a tag, or any tail of its path that is unique, such as {@code Technique[Double punch]/Weight}. An item is picked by
 * name or 1-based position, and {@code [*]} picks all. Letter case does not count.
 */
public final class FieldPath {
    private static final Pattern STEP = Pattern.compile("\\s*(\\w+)\\s*(?:\\[(.*?)]\\s*)?(?:/|$)", Pattern.DOTALL);
    private static final String EVERY_ITEM = "*";
    private static final String SKILL = "AIWeaponSkill";
    private static final Set<String> FIRST_BY_DEFAULT = Set.of("AIFiringMode", "ONWCParticle");
    private static final int MOST_LISTED = 12;

    private final String text;
    private final List<Step> steps;

    private record Step(String tag, @Nullable String key) {
        boolean matches(Field field) {
            return tag.equalsIgnoreCase(field.tag()) || field.aliases().stream().anyMatch(tag::equalsIgnoreCase);
        }

        boolean matches(FieldNode node) {
            boolean namesFile = node.parent() == null && tag.equalsIgnoreCase(node.resource());
            return (namesFile || matches(node.field()))
                    && (key == null
                            || key.equals(EVERY_ITEM)
                            || key.equalsIgnoreCase(node.key())
                            || key.equals(Integer.toString(node.index() + 1)));
        }
    }

    private FieldPath(String text, List<Step> steps) {
        this.text = text;
        this.steps = steps;
    }

    public static FieldPath parse(String text) {
        List<Step> steps = new ArrayList<>();
        Matcher step = STEP.matcher(text);
        for (int at = 0; at < text.length() || steps.isEmpty(); at = step.end()) {
            if (!step.region(at, text.length()).lookingAt()) {
                throw new UsageException(
                        EnglishWords.quote(text)
                                + " is not a field. Write a tag, or a path such as Combat/ShortRange or Technique[Jab]/Weight.");
            }
            steps.add(new Step(step.group(1), step.group(2)));
        }
        return new FieldPath(text, steps);
    }

    /** The fields of the table that this path could match, ignoring its item keys. */
    public List<Field> fieldsIn(Field table) {
        return table.walk()
                .filter(field -> endsWith(ancestry(field, Field::parent), Step::matches, false))
                .toList();
    }

    /**
     * The nodes that this path selects in the profiles: one, unless it contains {@code [*]}.
     *
     * @param skillIndex that of the weapon held, which a bare skill field means
     */
    public List<FieldNode> resolve(List<FieldNode> roots, OptionalInt skillIndex) {
        return resolve(roots, node -> isMeantItem(node, skillIndex));
    }

    /** Whether each of its tags is somewhere in a table. */
    public boolean mayBeIn(Field table) {
        return steps.stream().allMatch(step -> table.walk().anyMatch(step::matches));
    }

    /** The animation that it starts with, as in {@code TRAMKONCOMblock1/Flags}. */
    public Optional<String> animation() {
        String prefix = ProfileKind.TRAM.prefix();
        return Optional.of(steps.get(0).tag)
                .filter(first -> steps.size() > 1 && first.regionMatches(true, 0, prefix, 0, prefix.length()));
    }

    /** Whether it is this one tag. */
    public boolean is(String tag) {
        return steps.size() == 1 && steps.get(0).key == null && steps.get(0).tag.equalsIgnoreCase(tag);
    }

    List<FieldNode> resolve(List<FieldNode> roots, Predicate<FieldNode> eligible) {
        List<FieldNode> found = matches(roots, eligible, false);
        found = found.isEmpty() ? matches(roots, eligible, true) : found;
        if (found.isEmpty()) {
            throw new UsageException("There is no field " + EnglishWords.quote(text) + "." + advice(roots));
        }
        boolean everyItem = steps.stream().anyMatch(step -> EVERY_ITEM.equals(step.key));
        if (everyItem ? found.stream().map(FieldNode::root).distinct().count() > 1 : found.size() > 1) {
            throw new UsageException(
                    EnglishWords.quote(text) + " could mean any of these:" + candidates(found, roots.size() > 1));
        }
        return found;
    }

    private List<FieldNode> matches(List<FieldNode> roots, Predicate<FieldNode> eligible, boolean mayLeaveOutSteps) {
        List<FieldNode> found = new ArrayList<>();
        for (FieldNode root : roots) {
            List<FieldNode> own = root.walk()
                    .filter(node -> node.field().shape() == ElementContentKind.SCALAR && eligible.test(node))
                    .filter(node -> !node.field().isAttribute()
                            || node.isPresent()
                            || root.field().isAiprofFormat())
                    .filter(node -> endsWith(ancestry(node, FieldNode::parent), Step::matches, mayLeaveOutSteps))
                    .toList();
            List<FieldNode> whole = own.stream()
                    .filter(node -> node.field().path().split("/").length == steps.size())
                    .toList();
            found.addAll(whole.isEmpty() ? own : whole);
        }
        return found;
    }

    /** The chain from a field up to its root. Skips the object body (OSD) unless this path names it. */
    private <T> List<T> ancestry(T start, Function<T, @Nullable T> parentOf) {
        boolean namesBody = steps.stream().anyMatch(step -> step.tag.equalsIgnoreCase(Field.OBJECT_BODY));
        List<T> ancestry = new ArrayList<>();
        for (T at = start; at != null; at = parentOf.apply(at)) {
            Field field = at instanceof FieldNode node ? node.field() : (Field) at;
            if (namesBody || !field.tag().equals(Field.OBJECT_BODY)) {
                ancestry.add(at);
            }
        }
        return ancestry;
    }

    private <T> boolean endsWith(List<T> ancestry, BiPredicate<Step, T> matches, boolean mayLeaveOutSteps) {
        int step = steps.size() - 1;
        for (int i = 0; i < ancestry.size() && step >= 0; i++) {
            if (matches.test(steps.get(step), ancestry.get(i))) {
                step--;
            } else if (i == 0 || !mayLeaveOutSteps) {
                return false;
            }
        }
        return step < 0;
    }

    private boolean isMeantItem(FieldNode node, OptionalInt skillIndex) {
        FieldNode item = Objects.requireNonNull(node.parent());
        if (steps.stream().anyMatch(step -> step.key != null && step.matches(item.field()))) {
            return true;
        }
        if (item.field().tag().equals(SKILL)) {
            return item.index() == skillIndex.orElse(item.index());
        }
        return item.index() == 0 || !FIRST_BY_DEFAULT.contains(item.field().tag());
    }

    private String advice(List<FieldNode> roots) {
        List<FieldNode> nodes = roots.stream().flatMap(FieldNode::walk).toList();
        for (Step step : steps) {
            List<FieldNode> tagged =
                    nodes.stream().filter(node -> step.matches(node.field())).toList();
            if (tagged.isEmpty()) {
                List<String> tags = nodes.stream()
                        .map(node -> node.field().tag())
                        .distinct()
                        .toList();
                return SpellingSuggester.nearest(step.tag, tags)
                        .map(near -> " " + SpellingSuggester.didYouMean(near))
                        .orElse("");
            }
            if (tagged.stream().noneMatch(step::matches)) {
                return " " + step.tag + " can be "
                        + EnglishWords.shortList(
                                tagged.stream()
                                        .map(item -> "[" + item.key() + "]")
                                        .distinct()
                                        .toList(),
                                "or",
                                MOST_LISTED)
                        + ".";
            }
        }
        return nodes.stream()
                .filter(node -> steps.get(steps.size() - 1).matches(node)
                        && !node.children().isEmpty())
                .findFirst()
                .map(group -> " It holds these:" + candidates(group.children(), false))
                .orElse("");
    }

    private static String candidates(List<FieldNode> nodes, boolean withKind) {
        String listed = nodes.stream()
                .limit(MOST_LISTED + 1)
                .map(node -> "\n  " + (withKind ? nameOf(node.root()) + "/" : "") + node.path())
                .collect(Collectors.joining());
        return nodes.size() > MOST_LISTED + 1
                ? listed + "\n  and " + (nodes.size() - MOST_LISTED - 1) + " more"
                : listed;
    }

    /** A weapon fires several particles, so their kind does not tell them apart. */
    private static String nameOf(FieldNode root) {
        return root.resource().startsWith(ProfileKind.PAR3.prefix())
                ? root.resource()
                : root.field().tag();
    }

    @Override
    public String toString() {
        return text;
    }
}
