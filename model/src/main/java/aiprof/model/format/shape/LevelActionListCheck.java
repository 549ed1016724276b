package aiprof.model.format.shape;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the points of a patrol or the events of a console. OniSplit takes their tags in any letter case, but not their attributes. */
final class LevelActionListCheck {
    private static final String YES = PatrolPath.YesOrNo.Yes.name();
    private static final Set<String> MEANS_YES = Set.of("yes", "true", "1", "on", "y");

    private final ShapeCheck shape;
    private final ShapeProblemCollector problems;

    LevelActionListCheck(ShapeCheck shape, ShapeProblemCollector problems) {
        this.shape = shape;
        this.problems = problems;
    }

    /** An empty {@code <Loop />} marks where the loop begins, so in the tree it holds the points after it. */
    FieldNode list(SourceElement element, Field list) {
        Field loopField = list.child(PatrolPath.LOOP);
        List<FieldNode> before = new ArrayList<>();
        List<FieldNode> looped = new ArrayList<>();
        SourceElement loop = null;
        Deque<SourceElement> pending = new ArrayDeque<>(shape.childrenOf(element));
        while (!pending.isEmpty()) {
            SourceElement item = pending.pop();
            Field field = fieldOf(item, list);
            List<SourceElement> inside = ShapeCheck.withoutText(item.children(), text -> {});
            if (field == null) {
                continue;
            }
            if (field.equals(loopField)) {
                checkLoop(item, field, loop);
                inside = shape.childrenOf(item);
                if (loop == null) {
                    loop = item;
                    checkNothingAfter(isMarker(item) ? null : pending.peek());
                }
            } else {
                Field own = loop == null
                        ? field
                        : Objects.requireNonNull(
                                Objects.requireNonNull(loopField).child(field.tag()));
                (loop == null ? before : looped).add(shape.node(item, own));
                inside = inside.stream()
                        .filter(inner -> named(inner.name(), list) != null)
                        .toList();
                reportNested(item, inside);
            }
            for (int i = inside.size() - 1; i >= 0; i--) {
                pending.push(inside.get(i));
            }
        }
        if (loop != null && loopField != null) {
            before.add(FieldNode.branch(loopField, loop.elementPosition(), looped));
        }
        return FieldNode.branch(list, element.elementPosition(), before);
    }

    FieldNode item(SourceElement element, Field field) {
        List<FieldNode> values =
                field.children().stream().map(own -> attribute(element, own)).toList();
        return FieldNode.branch(field, element.elementPosition(), values);
    }

    private static boolean isMarker(SourceElement loop) {
        return loop.elementPosition() instanceof ElementPosition.Written written
                ? written.isSelfClosing()
                : loop.children().isEmpty();
    }

    private void checkLoop(SourceElement loop, Field field, @Nullable SourceElement first) {
        SourceRange tag = loop.startTag();
        if (first != null) {
            boolean marker = isMarker(first);
            problems.add(ReadProblem.of(
                            ReadProblemKind.UNEXPECTED_ELEMENT,
                            marker ? first.startTag() : tag,
                            "This path has two Loop elements.",
                            marker || isMarker(loop)
                                    ? "OniSplit rejects the file, or silently counts a point too many, and the game reads junk."
                                    : ReadProblem.REJECTED,
                            "Keep one Loop, around all the points that repeat.")
                    .alsoAt(marker ? tag : first.startTag(), "the other"));
        } else if (!isMarker(loop)
                && !loop.name().equals(PatrolPath.LOOP)
                && loop.name().equalsIgnoreCase(PatrolPath.LOOP)) {
            problems.add(ReadProblem.of(
                            ReadProblemKind.MISSPELT_TAG,
                            tag,
                            "OniSplit does not find the end of <" + loop.name() + ">.",
                            "It rejects the file, or silently drops the objects after this one.",
                            "Write <Loop>.")
                    .with(ElementFixFactory.rename(loop, field)));
        }
    }

    private void checkNothingAfter(@Nullable SourceElement next) {
        if (next != null && !next.name().equalsIgnoreCase(PatrolPath.LOOP)) {
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    next.startTag(),
                    "<" + next.name() + "> stands after the Loop, which must come last.",
                    ReadProblem.REJECTED,
                    "Move it into the Loop, or before it.");
        }
    }

    private void reportNested(SourceElement item, List<SourceElement> nested) {
        if (!nested.isEmpty()) {
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    item.startTag(),
                    "<" + item.name() + "> holds <" + nested.get(0).name() + ">.",
                    "OniSplit silently drops everything inside it.",
                    "End it with />, and put the next one after it.");
        }
    }

    private @Nullable Field fieldOf(SourceElement item, Field list) {
        Field known = named(item.name(), list);
        if (known != null) {
            return known;
        }
        if (item.name().equalsIgnoreCase("LoopFrom")) {
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    item.startTag(),
                    "<LoopFrom> exists only in compiled files.",
                    ReadProblem.REJECTED,
                    "Put <Loop> around the points that repeat.");
            return null;
        }
        Field meant = SpellingSuggester.onlyNearest(
                        item.name(), list.children().stream().map(Field::tag).toList())
                .map(list::child)
                .orElse(null);
        problems.add(meant == null ? WrongTagMessages.unexpected(item, list) : WrongTagMessages.rejected(item, meant));
        return meant;
    }

    private static @Nullable Field named(String tag, Field list) {
        return list.children().stream()
                .filter(field -> field.tag().equalsIgnoreCase(tag))
                .findFirst()
                .orElse(null);
    }

    private FieldNode attribute(SourceElement element, Field field) {
        SourceElement.Attribute attribute = element.attribute(field.tag());
        if (attribute == null) {
            attribute = reportMissing(element, field);
        } else if (isSwitch(field)
                && !attribute.value().equals(YES)
                && !attribute.value().equals(field.format(0L))) {
            boolean yes = MEANS_YES.contains(attribute.value().strip().toLowerCase(Locale.ROOT));
            String meant = field.format(yes ? 1L : 0L);
            problems.add(ReadProblem.of(
                            yes ? ReadProblemKind.BAD_NAME : ReadProblemKind.WORKS_BY_LUCK,
                            attribute.valueOrigin(),
                            field.tag() + " is " + EnglishWords.quote(attribute.value())
                                    + ", but must be exactly Yes or No.",
                            "OniSplit silently stores No.",
                            "Write " + meant + ".")
                    .with(ElementFixFactory.setValue(element, attribute, meant)));
            return FieldNode.leaf(field, ScalarCheck.placeOf(element, attribute), yes ? 1L : 0L);
        }
        return attribute == null
                ? FieldNode.missing(field, element.elementPosition())
                : shape.scalars().attribute(element, attribute, field);
    }

    /** Returns the misspelt attribute that was meant, if there is one. */
    private SourceElement.@Nullable Attribute reportMissing(SourceElement element, Field field) {
        Field owner = Objects.requireNonNull(field.parent());
        String lack = "<" + owner.tag() + "> has no " + field.tag();
        String consequence = isSwitch(field)
                ? "OniSplit silently stores No."
                : field.type() == ScalarType.STRING ? "OniSplit silently stores an empty name." : ReadProblem.REJECTED;
        for (SourceElement.Attribute other : element.attributes()) {
            if (owner.child(other.name()) == null && SpellingSuggester.isNear(other.name(), field.tag())) {
                problems.add(ReadProblem.of(
                                ReadProblemKind.MISSPELT_TAG,
                                other.nameOrigin(),
                                lack + ", only " + EnglishWords.quote(other.name()) + ".",
                                consequence,
                                "Write " + field.tag() + ".")
                        .with(ElementFixFactory.setName(element, other, field)));
                return other;
            }
        }
        String value = element.text().isBlank() || owner.children().size() > 1
                ? "..."
                : element.text().strip();
        problems.add(
                ReadProblemKind.MISSING_FIELDS,
                element.startTag(),
                lack + " attribute.",
                consequence,
                "Add " + field.tag() + "=\"" + value + "\" to its start tag.");
        return null;
    }

    private static boolean isSwitch(Field field) {
        return field.type() == ScalarType.ENUM && field.vocabulary().named(YES) != null;
    }
}
