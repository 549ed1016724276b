package aiprof.model.format.shape;

import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SpellingSuggester;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Identifies an element's kind in old and new OniSplit XML dialects. */
final class ElementKindIdentifier {
    private static final Set<String> OTHER_OBJECTS = Set.of("FURN", "PART", "PWRU", "SNDG");

    private ElementKindIdentifier() {}

    /** Null if aiprof has no table for it. Ignores letter case, which is reported elsewhere if it matters. */
    static @Nullable ProfileKind kindOf(SourceElement element) {
        String type = typeOf(element);
        return switch (type) {
            case "ANIMATION" -> element.children().isEmpty() ? null : ProfileKind.TRAM;
            case "PARTICLE" -> ProfileKind.PAR3;
            case "TRAM", "PAR3" -> null;
            default ->
                ProfileKind.tagged(type)
                        .filter(kind -> !isClassOf(kind, element))
                        .orElse(null);
        };
    }

    /** The class of a console, a door or the like is an instance with the same tag as the object. */
    private static boolean isClassOf(ProfileKind kind, SourceElement element) {
        return kind.isObject()
                && kind.isLevelContent()
                && isInstance(element)
                && element.children().stream().noneMatch(child -> child.name().equals(Field.OBJECT_BODY));
    }

    static boolean isInstance(SourceElement element) {
        return element.attribute("id") != null;
    }

    /** Whether an element with an unknown name begins as an export of the kind does. */
    static boolean isMisnamed(SourceElement element, ProfileKind kind) {
        return !kind.isObject()
                && !element.children().isEmpty()
                && SpellingSuggester.isNear(element.name(), kind.table().tag())
                && kind.table().child(element.children().get(0).name()) != null;
    }

    /** Whether the element is an animation or particle section, whose tags are ambiguous without the file name. */
    static boolean isUnwrapped(SourceElement element, ProfileKind kind) {
        return kind.hasSections() && kind.table().child(element.name()) != null;
    }

    static boolean isOtherObject(SourceElement element) {
        return OTHER_OBJECTS.contains(typeOf(element));
    }

    /** A type attribute wins over the element's name. */
    static String typeOf(SourceElement element) {
        SourceElement.Attribute type = element.attribute("type");
        type = type != null ? type : element.attribute("Type");
        return (type != null ? type.value() : element.name()).toUpperCase(Locale.ROOT);
    }
}
