package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.Shape;
import aiprof.model.scalar.Parsed;
import aiprof.model.scalar.Scalars;
import aiprof.model.source.Spelling;
import aiprof.model.tree.Element;
import aiprof.model.tree.Place;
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
final class Regrouping {
    private final Complaints complaints;
    private final Set<Element> moved = Collections.newSetFromMap(new IdentityHashMap<>());

    Regrouping(Complaints complaints) {
        this.complaints = complaints;
    }

    /** Whether regrouping moved the element, so that its position is not the author's. */
    boolean wasMoved(Element element) {
        return moved.contains(element);
    }

    List<Element> regroup(List<Element> elements, Field group) {
        Map<Field, List<Element>> adopted = new LinkedHashMap<>();
        List<Element> kept = new ArrayList<>();
        Map<Field, Optional<Field>> homes = new HashMap<>();
        for (Element element : elements) {
            Field target = isChildOf(group, element) ? null : find(element, group);
            Field home = target == null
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
    static boolean isItemless(List<Element> elements, Field item) {
        return item.shape() == Shape.GROUP
                && !elements.isEmpty()
                && elements.stream()
                        .allMatch(
                                element -> !Alignment.isSpelling(element.name(), item) && find(element, item) != null);
    }

    static Element wrap(String tag, List<Element> children) {
        return new Element(
                tag,
                List.of(),
                "",
                children,
                new Place.Derived(children.get(0).place().tag()));
    }

    private void adopt(Field home, List<Element> strays, List<Element> kept) {
        moved.addAll(strays);
        Element existing = kept.stream()
                .filter(element -> element.name().equals(home.tag()))
                .findFirst()
                .orElse(null);
        if (existing == null) {
            complaints.gaps().addWrapper(home.tag(), strays.get(0));
            Element wrapper = wrap(home.tag(), strays);
            moved.add(wrapper);
            kept.add(wrapper);
            return;
        }
        for (Element stray : strays) {
            complaints.addUnlessFragment(Tags.unexpected(stray, Objects.requireNonNull(home.parent())));
        }
        List<Element> children =
                Stream.concat(existing.children().stream(), strays.stream()).toList();
        Element enlarged =
                new Element(existing.name(), existing.attributes(), existing.text(), children, existing.place());
        if (moved.contains(existing)) {
            moved.add(enlarged);
        }
        kept.set(kept.indexOf(existing), enlarged);
    }

    private static boolean isChildOf(Field group, Element element) {
        return group.children().stream().anyMatch(field -> Alignment.isSpelling(element.name(), field));
    }

    /** The group's child that contains the target field; empty if the file already has the field there. */
    private static Optional<Field> homeOf(Field target, Field group, List<Element> siblings) {
        if (siblings.stream().anyMatch(sibling -> alreadyHolds(sibling, target, group))) {
            return Optional.empty();
        }
        Field home = target;
        while (!group.equals(home.parent())) {
            home = Objects.requireNonNull(home.parent());
        }
        return Optional.of(home);
    }

    private static boolean alreadyHolds(Element sibling, Field target, Field group) {
        Field field = group.child(sibling.name());
        if (field == null || field.equals(target)) {
            return field != null && Objects.requireNonNull(field.parent()).shape() != Shape.LIST;
        }
        return sibling.children().stream().anyMatch(child -> alreadyHolds(child, target, field));
    }

    /** Picks the nearest same-named field whose type fits the content, preferring object body to header. */
    private static @Nullable Field find(Element element, Field group) {
        List<Field> named = group.walk()
                .skip(1)
                .filter(field -> !field.isAttribute() && Alignment.isSpelling(element.name(), field))
                .toList();
        if (named.isEmpty()) {
            Set<String> tags =
                    group.walk().skip(1).map(Field::tag).collect(Collectors.toCollection(LinkedHashSet::new));
            List<String> nearest = Spelling.allNearest(element.name(), tags);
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
    private static boolean isClean(Parsed parsed) {
        return parsed.value() != null
                && (parsed.fault() == null || parsed.fault().replacement() != null);
    }

    private static boolean suits(Element element, Field field) {
        if (field.shape() == Shape.SCALAR) {
            return element.children().isEmpty()
                    && element.attributes().isEmpty()
                    && isClean(Scalars.parse(field, element.text()));
        }
        return element.text().isEmpty();
    }
}
