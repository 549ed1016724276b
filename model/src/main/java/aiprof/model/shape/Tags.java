package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Builds messages for an element whose tag is wrong for its position. */
final class Tags {
    private static final int MOST_LISTED = 8;

    private Tags() {}

    /** Whether OniSplit looks at the name of a field's element at all. */
    static boolean isReadByName(Field field) {
        boolean wrapper = field.shape() == Shape.LIST && !field.isOptional();
        return switch (Objects.requireNonNull(field.parent()).reading()) {
            case BY_POSITION -> wrapper && field.bytes() == 0;
            case BY_NAME_IN_ORDER -> !wrapper;
            default -> true;
        };
    }

    /** Empty for an old spelling that OniSplit still knows. */
    static Optional<Problem> misnamed(Element element, Field field, Field group) {
        String written = "<" + element.name() + ">";
        String right = "<" + field.tag() + ">";
        Origin origin = element.place().tag();
        if (group.reading() == Reading.BY_NAME_IN_ORDER && field.aliases().contains(element.name())) {
            return Optional.empty();
        }
        if (group.child(element.name()) != null) {
            String effect = isReadByName(field)
                    ? Problem.REJECTED
                    : " OniSplit reads by position, and silently stores it as " + field.tag() + ".";
            return Optional.of(Problem.of(
                    ProblemKind.MISSPELT_TAG,
                    origin,
                    "This second " + written + " stands in the place of " + right + "." + effect,
                    "Rename it to " + right + ", and check its value."));
        }
        if (isReadByName(field)) {
            return Optional.of(rejected(element, field.tag()));
        }
        Problem problem = Problem.of(
                ProblemKind.WORKS_BY_LUCK,
                origin,
                "OniSplit calls this field " + right + ", not " + written
                        + ". It ignores the name, so this compiles only while it stands in the right place.",
                "Write " + right + ".");
        return Optional.of(problem.with(Edits.rename(element, field.tag())));
    }

    /** A misspelt tag where OniSplit reads by name. */
    static Problem rejected(Element element, String tag) {
        return Problem.of(
                        ProblemKind.MISSPELT_TAG,
                        element.place().tag(),
                        "OniSplit needs <" + tag + "> here, and rejects <" + element.name() + ">.",
                        "Write <" + tag + ">.")
                .with(Edits.rename(element, tag));
    }

    static Problem unexpected(Element element, Field parent) {
        String written = "<" + element.name() + ">";
        boolean positional = parent.shape() == Shape.GROUP && parent.reading() == Reading.BY_POSITION;
        String effect = positional
                ? " OniSplit reads by position, so it fails or shifts the values after it."
                : Problem.REJECTED;
        if (parent.child(element.name()) != null) {
            return Problem.of(
                    ProblemKind.UNEXPECTED_ELEMENT,
                    element.place().tag(),
                    "<" + parent.tag() + "> has a second " + written + "." + effect,
                    "Keep one of them.");
        }
        return Problem.of(
                ProblemKind.UNEXPECTED_ELEMENT,
                element.place().tag(),
                written + " does not belong in <" + parent.tag() + ">." + effect,
                whereItBelongs(element.name(), parent));
    }

    private static String whereItBelongs(String name, Field parent) {
        Field root = parent;
        while (root.parent() != null) {
            root = root.parent();
        }
        Optional<Field> home = root.walk()
                .filter(field -> field.tag().equals(name) && !field.isAttribute())
                .findFirst()
                .map(Field::parent);
        if (home.isPresent()) {
            return "Move it into <" + home.get().tag() + ">, or delete it.";
        }
        List<Kind> owners = Fragments.kindsWith(name);
        if (owners.size() == 1) {
            Kind owner = owners.get(0);
            return "It is a setting of a " + owner.noun() + ". Move it into the " + owner + ".";
        }
        List<String> tags = parent.children().stream().map(Field::tag).toList();
        return Spelling.nearest(name, parent.walk().skip(1).map(Field::tag).toList())
                .map(near -> "Did you mean <" + near + ">?")
                .orElse("Rename or delete it. <" + parent.tag() + "> holds " + Words.shortList(tags, "and", MOST_LISTED)
                        + ".");
    }
}
