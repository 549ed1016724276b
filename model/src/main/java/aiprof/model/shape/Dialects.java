package aiprof.model.shape;

import aiprof.model.profile.Kind;
import aiprof.model.source.Spelling;
import aiprof.model.tree.Element;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Identifies an element's kind in old and new OniSplit XML dialects. */
final class Dialects {
    private static final Set<String> OTHER_OBJECTS = Set.of(
            "CONS", "DOOR", "FLAG", "FURN", "NEUT", "PART", "PATR", "PWRU", "SNDG", "TRGV", "TRIG", "TURR", "WEAP");

    private Dialects() {}

    /** Null if aiprof has no table for it. Ignores letter case, which is reported elsewhere if it matters. */
    static @Nullable Kind kindOf(Element element) {
        String type = typeOf(element);
        return switch (type) {
            case "ANIMATION" -> element.children().isEmpty() ? null : Kind.TRAM;
            case "PARTICLE" -> Kind.PAR3;
            case "TRAM", "PAR3" -> null;
            default -> Kind.tagged(type).orElse(null);
        };
    }

    static boolean isInstance(Element element) {
        return element.attribute("id") != null;
    }

    /** Whether an element with an unknown name begins as an export of the kind does. */
    static boolean isMisnamed(Element element, Kind kind) {
        return !kind.isObject()
                && !element.children().isEmpty()
                && Spelling.nearest(element.name(), List.of(kind.table().tag())).isPresent()
                && kind.table().child(element.children().get(0).name()) != null;
    }

    /** Whether the element is an animation or particle section, whose tags are ambiguous without the file name. */
    static boolean isUnwrapped(Element element, Kind kind) {
        return (kind == Kind.TRAM || kind == Kind.PAR3) && kind.table().child(element.name()) != null;
    }

    static boolean isOtherObject(Element element) {
        return OTHER_OBJECTS.contains(typeOf(element));
    }

    /** A type attribute wins over the element's name. */
    static String typeOf(Element element) {
        Element.Attribute type = element.attribute("type");
        type = type != null ? type : element.attribute("Type");
        return (type != null ? type.value() : element.name()).toUpperCase(Locale.ROOT);
    }
}
