package aiprof.model.patch;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.source.SourceFile;
import aiprof.model.tree.Element;
import aiprof.model.tree.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A synthetic document of one kind, with every field of its table and no values. */
final class Specimen {
    static final String OBJECTS = "Objects";
    private static final Field ROOT = Field.list("Oni", List.of()).build();
    private static final Field COLLECTION = Field.list(OBJECTS, List.of()).build();
    private static final Place NOWHERE = new Place.Derived(Origin.startOf(SourceFile.withoutText("")));

    private final Map<Element, Field> fields = new HashMap<>();
    private final Set<String> tags = new TreeSet<>();
    private final Draft draft;

    Specimen(Kind kind, Allowance allowance) {
        List<Element> content = new ArrayList<>(List.of(element(kind.table())));
        if (kind.isObject()) {
            content = List.of(holding(COLLECTION, List.of(content.get(0), element(kind.table()))));
        } else {
            for (Kind part : partsOf(kind)) {
                content.add(element(part.table()));
            }
        }
        draft = new Draft(List.of(holding(ROOT, content)), true, allowance);
    }

    /** Whether the field is a root or collection wrapper, which no field table describes. */
    static boolean isWrapper(Field field) {
        return field.equals(ROOT) || field.equals(COLLECTION);
    }

    List<Field> select(Selector selector) throws PatchFault {
        return draft.select(selector).stream()
                .map(match -> Objects.requireNonNull(fields.get(draft.source(match))))
                .distinct()
                .toList();
    }

    Set<String> tags() {
        return tags;
    }

    private static List<Kind> partsOf(Kind kind) {
        return kind.table().children().stream()
                .flatMap(field -> Kind.tagged(field.refersTo()).filter(Kind::isPart).stream())
                .distinct()
                .flatMap(part -> Stream.concat(Stream.of(part), partsOf(part).stream()))
                .toList();
    }

    /** Each list item appears twice, so that XPath sibling steps find a match. */
    private Element element(Field field) {
        List<Element> children = new ArrayList<>();
        boolean hasElements = field.reading() != Reading.ATTRIBUTES && field.reading() != Reading.NAMED_VALUE;
        for (int copy = field.shape() == Shape.LIST ? 2 : 1; copy > 0 && hasElements; copy--) {
            field.children().forEach(child -> children.add(element(child)));
        }
        return holding(field, children);
    }

    private Element holding(Field field, List<Element> children) {
        Element element = new Element(field.tag(), List.of(), "", children, NOWHERE);
        fields.put(element, field);
        tags.add(field.tag());
        return element;
    }
}
