package aiprof.model.format.patch;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A synthetic document of one kind, with every field of its table and no values. */
final class PatchTargetSkeleton {
    static final String OBJECTS = "Objects";
    private static final Field ROOT = Field.list("Oni", List.of()).build();
    private static final Field COLLECTION = Field.list(OBJECTS, List.of()).build();
    private static final ElementPosition NOWHERE =
            new ElementPosition.Derived(SourceRange.startOf(SourceFile.withoutText("")));

    private final Map<SourceElement, Field> fields = new HashMap<>();
    private final Set<String> tags = new TreeSet<>();
    private final PatchableDocument document;

    PatchTargetSkeleton(ProfileKind kind, PatchBudget budget) {
        List<SourceElement> content = new ArrayList<>(List.of(element(kind.table())));
        if (kind.isObject()) {
            content = List.of(holding(COLLECTION, List.of(content.get(0), element(kind.table()))));
        } else {
            for (ProfileKind part : partsOf(kind)) {
                content.add(element(part.table()));
            }
        }
        document = new PatchableDocument(List.of(holding(ROOT, content)), true, budget);
    }

    /** Whether the field is a root or collection wrapper, which no field table describes. */
    static boolean isWrapper(Field field) {
        return field.equals(ROOT) || field.equals(COLLECTION);
    }

    List<Field> select(PatchElementSelector selector) throws PatchDirectiveException {
        return document.select(selector).stream()
                .map(match -> Objects.requireNonNull(fields.get(document.source(match))))
                .distinct()
                .toList();
    }

    Set<String> tags() {
        return tags;
    }

    private static List<ProfileKind> partsOf(ProfileKind kind) {
        return kind.table().children().stream()
                .flatMap(field -> ProfileKind.tagged(field.refersTo()).filter(ProfileKind::isPart).stream())
                .distinct()
                .flatMap(part -> Stream.concat(Stream.of(part), partsOf(part).stream()))
                .toList();
    }

    /** Each list item appears twice, so that XPath sibling steps find a match. */
    private SourceElement element(Field field) {
        List<SourceElement> children = new ArrayList<>();
        boolean hasElements =
                field.childMatching() != ChildMatching.ATTRIBUTES && field.childMatching() != ChildMatching.NAMED_VALUE;
        for (int copy = field.shape() == ElementContentKind.LIST ? 2 : 1; copy > 0 && hasElements; copy--) {
            field.children().forEach(child -> children.add(element(child)));
        }
        if (field.type().isAmount() || field.childMatching() == ChildMatching.NAMED_VALUE) {
            for (String form : List.of("Random", "BellCurve")) {
                children.add(holding(Field.scalar(form, ScalarType.OPAQUE).build(), List.of()));
            }
        }
        return holding(field, children);
    }

    private SourceElement holding(Field field, List<SourceElement> children) {
        SourceElement element = new SourceElement(field.tag(), List.of(), "", children, NOWHERE);
        fields.put(element, field);
        tags.add(field.tag());
        return element;
    }
}
