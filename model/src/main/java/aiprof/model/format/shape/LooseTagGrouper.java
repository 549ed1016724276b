package aiprof.model.format.shape;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.format.scalar.ScalarParseResult;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts tags that were typed without the groups around them into those groups. */
final class LooseTagGrouper {
    private final ShapeProblemCollector problems;
    private final Set<SourceElement> moved = Collections.newSetFromMap(new IdentityHashMap<>());

    LooseTagGrouper(ShapeProblemCollector problems) {
        this.problems = problems;
    }

    /** Whether regrouping moved the element, so that its position is not the author's. */
    boolean wasMoved(SourceElement element) {
        return moved.contains(element);
    }

    List<SourceElement> regroup(List<SourceElement> elements, Field group) {
        Map<Field, List<SourceElement>> adopted = new LinkedHashMap<>();
        List<SourceElement> kept = new ArrayList<>();
        Map<Field, Optional<Field>> homes = new HashMap<>();
        for (SourceElement element : elements) {
            Field target = isChildOf(group, element) ? null : find(element, group);
            Field home = target == null || !ElementFieldMatcher.hasShapeOf(element, target)
                    ? null
                    : homes.computeIfAbsent(target, field -> homeOf(field, group, elements))
                            .orElse(null);
            if (home == null) {
                kept.add(element);
            } else {
                adopted.computeIfAbsent(home, field -> new ArrayList<>()).add(element);
            }
        }
        adopted.forEach((home, strays) -> adopt(home, strays, kept));
        return kept;
    }

    /** Whether a list holds one item's fields without the item element around them. */
    static boolean isItemless(List<SourceElement> elements, Field item) {
        return item.shape() == ElementContentKind.GROUP
                && !elements.isEmpty()
                && elements.stream()
                        .allMatch(element ->
                                !ElementFieldMatcher.isSpelling(element.name(), item) && find(element, item) != null);
    }

    static SourceElement wrap(String tag, List<SourceElement> children) {
        return new SourceElement(
                tag,
                List.of(),
                "",
                children,
                new ElementPosition.Derived(children.get(0).startTag()));
    }

    private void adopt(Field home, List<SourceElement> strays, List<SourceElement> kept) {
        moved.addAll(strays);
        SourceElement existing = kept.stream()
                .filter(element -> element.name().equals(home.tag()))
                .findFirst()
                .orElse(null);
        if (existing == null) {
            problems.missingFields().addWrapper(home.tag(), strays.get(0));
            SourceElement wrapper = wrap(home.tag(), strays);
            moved.add(wrapper);
            kept.add(wrapper);
            return;
        }
        for (SourceElement stray : strays) {
            problems.addUnlessFragment(WrongTagMessages.unexpected(stray, Objects.requireNonNull(home.parent())));
        }
        List<SourceElement> children =
                Stream.concat(existing.children().stream(), strays.stream()).toList();
        SourceElement enlarged = existing.with(children);
        if (moved.contains(existing)) {
            moved.add(enlarged);
        }
        kept.set(kept.indexOf(existing), enlarged);
    }

    private static boolean isChildOf(Field group, SourceElement element) {
        return group.children().stream().anyMatch(field -> ElementFieldMatcher.isSpelling(element.name(), field));
    }

    /** The group's child that contains the target field; empty if the file already has the field there. */
    private static Optional<Field> homeOf(Field target, Field group, List<SourceElement> siblings) {
        if (siblings.stream().anyMatch(sibling -> alreadyHolds(sibling, target, group))) {
            return Optional.empty();
        }
        Field home = target;
        while (!group.equals(home.parent())) {
            home = Objects.requireNonNull(home.parent());
        }
        return Optional.of(home);
    }

    private static boolean alreadyHolds(SourceElement sibling, Field target, Field group) {
        Field field = group.child(sibling.name());
        if (field == null || field.equals(target)) {
            return field != null && Objects.requireNonNull(field.parent()).shape() != ElementContentKind.LIST;
        }
        return sibling.children().stream().anyMatch(child -> alreadyHolds(child, target, field));
    }

    /** Picks the nearest same-named field whose type fits the content, preferring object body to header. */
    private static @Nullable Field find(SourceElement element, Field group) {
        List<Field> named = group.walk()
                .skip(1)
                .filter(field -> !field.isAttribute() && ElementFieldMatcher.isSpelling(element.name(), field))
                .toList();
        if (named.isEmpty()) {
            Set<String> tags =
                    group.walk().skip(1).map(Field::tag).collect(Collectors.toCollection(LinkedHashSet::new));
            List<String> nearest = SpellingSuggester.allNearest(element.name(), tags);
            boolean plain = nearest.size() == 1 && group.child(nearest.get(0)) == null;
            named = plain
                    ? group.walk()
                            .filter(field -> field.tag().equals(nearest.get(0)) && !field.isAttribute())
                            .toList()
                    : named;
        }
        return named.stream()
                .min(Comparator.comparing((Field field) -> !suits(element, field))
                        .thenComparing(field -> field.path().startsWith("Header"))
                        .thenComparing(field -> field.path().split("/").length))
                .orElse(null);
    }

    /** Any number happens to parse as an enum, so that alone does not indicate a good match. */
    private static boolean isClean(ScalarParseResult result) {
        return result.value() != null
                && (result.fault() == null || result.fault().replacement() != null);
    }

    private static boolean suits(SourceElement element, Field field) {
        if (field.shape() == ElementContentKind.SCALAR) {
            return element.children().isEmpty()
                    && element.attributes().isEmpty()
                    && isClean(ScalarParser.parse(field, element.text()));
        }
        return element.text().isEmpty();
    }
}
