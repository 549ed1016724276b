package aiprof.model.shape;

import aiprof.model.profile.Kind;
import aiprof.model.source.Spelling;
import aiprof.model.tree.Element;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ways in which OniSplit, old and new, names what an element is. */
final class Dialects {
    private static final Set<String> OTHER_OBJECTS = Set.of(
            "CONS", "DOOR", "FLAG", "FURN", "NEUT", "PART", "PATR", "PWRU", "SNDG", "TRGV", "TRIG", "TURR", "WEAP");

    private Dialects() {}

    /** Null for anything that aiprof has no table for. Letter case is forgiven here, and reported where it counts. */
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

    /** Whether the element is a section of an animation or a particle, whose tags say too little without the file's name. */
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
