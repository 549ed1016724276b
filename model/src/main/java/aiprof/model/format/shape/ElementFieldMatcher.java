package aiprof.model.format.shape;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.source.SpellingSuggester;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Matches a group's elements to their intended fields. The longest run of tags already in order anchors the rest, so
 * one mistake does not shift every later field.
 */
final class ElementFieldMatcher {
    private static final int NONE = -1;

    private final List<SourceElement> elements;
    private final List<Field> fields;
    private final int[] fieldOf;
    private final int[] elementOf;

    ElementFieldMatcher(List<SourceElement> elements, List<Field> fields) {
        this.elements = elements;
        this.fields = fields;
        this.fieldOf = new int[elements.size()];
        this.elementOf = new int[fields.size()];
        Arrays.fill(fieldOf, NONE);
        Arrays.fill(elementOf, NONE);
        anchorLongestRun();
        pairRest(ElementFieldMatcher::isSame);
        pairRest((element, field) -> isSpelling(element.name(), field));
        pairRest(this::isNearest);
        pairRest(ElementFieldMatcher::holdsChildrenOf);
    }

    /** Whether a name is a field's tag, apart from letter case and known misspellings. */
    static boolean isSpelling(String name, Field field) {
        return name.equalsIgnoreCase(field.tag()) || field.aliases().stream().anyMatch(name::equalsIgnoreCase);
    }

    @Nullable
    SourceElement elementFor(int field) {
        return elementOf[field] == NONE ? null : elements.get(elementOf[field]);
    }

    /** The index of the element's field, or -1. */
    int fieldOf(int element) {
        return fieldOf[element];
    }

    /** Pairs an unmatched element with the missing field at its position, as OniSplit would. */
    void pairByPosition() {
        for (int element = 0; element < elements.size(); element++) {
            int field = element == 0 ? 0 : fieldOf[element - 1] + 1;
            boolean afterStray = element > 0 && fieldOf[element - 1] == NONE;
            if (fieldOf[element] == NONE
                    && !afterStray
                    && field < fields.size()
                    && elementOf[field] == NONE
                    && fillsGapExactly(element, field)
                    && hasShapeOf(elements.get(element), fields.get(field))) {
                pair(element, field);
            }
        }
    }

    private boolean fillsGapExactly(int element, int field) {
        int strays = 0;
        while (element + strays < elements.size() && fieldOf[element + strays] == NONE) {
            strays++;
        }
        int missing = 0;
        while (field + missing < fields.size() && elementOf[field + missing] == NONE) {
            missing++;
        }
        return strays <= missing
                && fields.subList(field + strays, field + missing).stream().allMatch(Field::isOptional);
    }

    private void anchorLongestRun() {
        int[][] longest = new int[elements.size() + 1][fields.size() + 1];
        for (int element = elements.size() - 1; element >= 0; element--) {
            for (int field = fields.size() - 1; field >= 0; field--) {
                longest[element][field] = isSame(elements.get(element), fields.get(field))
                        ? longest[element + 1][field + 1] + 1
                        : Math.max(longest[element + 1][field], longest[element][field + 1]);
            }
        }
        int element = 0;
        int field = 0;
        while (element < elements.size() && field < fields.size()) {
            if (isSame(elements.get(element), fields.get(field))) {
                pair(element++, field++);
            } else if (longest[element + 1][field] >= longest[element][field + 1]) {
                element++;
            } else {
                field++;
            }
        }
    }

    private void pairRest(BiPredicate<SourceElement, Field> matches) {
        for (int field = 0; field < fields.size(); field++) {
            for (int element = 0; element < elements.size() && elementOf[field] == NONE; element++) {
                if (fieldOf[element] == NONE && matches.test(elements.get(element), fields.get(field))) {
                    pair(element, field);
                }
            }
        }
    }

    private void pair(int element, int field) {
        fieldOf[element] = field;
        elementOf[field] = element;
    }

    /** A class has two fields called Impacts, which only their shapes tell apart. */
    private static boolean isSame(SourceElement element, Field field) {
        return element.name().equals(field.tag()) && (!element.name().equals("Impacts") || hasShapeOf(element, field));
    }

    private boolean isNearest(SourceElement element, Field field) {
        return SpellingSuggester.isNear(element.name(), field.tag())
                && SpellingSuggester.allNearest(
                                element.name(), fields.stream().map(Field::tag).toList())
                        .contains(field.tag());
    }

    private static boolean holdsChildrenOf(SourceElement element, Field field) {
        return !element.children().isEmpty()
                && Objects.requireNonNull(field.parent()).child(element.name()) == null
                && element.children().stream().allMatch(child -> field.child(child.name()) != null);
    }

    static boolean hasShapeOf(SourceElement element, Field field) {
        return field.shape() == ElementContentKind.SCALAR
                ? element.children().isEmpty() || field.type().isAmount()
                : element.text().isEmpty();
    }
}
