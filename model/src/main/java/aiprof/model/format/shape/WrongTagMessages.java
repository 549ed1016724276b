package aiprof.model.format.shape;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Builds messages for an element whose tag is wrong for its position. */
final class WrongTagMessages {
    private static final int MOST_LISTED = 8;

    private WrongTagMessages() {}

    /** Whether OniSplit looks at the name of a field's element at all. */
    static boolean isReadByName(Field field) {
        boolean wrapper = field.shape() == ElementContentKind.LIST && !field.isOptional();
        return switch (Objects.requireNonNull(field.parent()).childMatching()) {
            case BY_POSITION -> wrapper && field.bytes() == 0;
            case BY_NAME_IN_ORDER ->
                !(wrapper && field.capacity() == 0)
                        && !field.tag().equals("Positions")
                        && field.type() != ScalarType.VEC3;
            default -> true;
        };
    }

    /** Empty for an old spelling that OniSplit still knows. */
    static Optional<ReadProblem> misnamed(SourceElement element, Field field, Field group) {
        String written = "<" + element.name() + ">";
        String right = "<" + field.tag() + ">";
        SourceRange range = element.startTag();
        if (group.childMatching() == ChildMatching.BY_NAME_IN_ORDER
                && field.aliases().contains(element.name())) {
            return Optional.empty();
        }
        if (group.child(element.name()) != null) {
            String effect = isReadByName(field)
                    ? ReadProblem.REJECTED
                    : "OniSplit reads by position, and silently stores it as " + field.tag() + ".";
            return Optional.of(ReadProblem.of(
                    ReadProblemKind.MISSPELT_TAG,
                    range,
                    "This second " + written + " stands in the place of " + right + ".",
                    effect,
                    "Rename it to " + right + ", and check its value."));
        }
        if (isReadByName(field)) {
            return Optional.of(rejected(element, field));
        }
        ReadProblem problem = ReadProblem.of(
                ReadProblemKind.WORKS_BY_LUCK,
                range,
                "OniSplit calls this field " + right + ", not " + written + ".",
                "It ignores the name, so this compiles only while it stands in the right place.",
                "Write " + right + ".");
        return Optional.of(problem.with(ElementFixFactory.rename(element, field)));
    }

    /** A misspelt tag where names count. */
    static ReadProblem rejected(SourceElement element, Field field) {
        String message = field.isAiprofFormat()
                ? "There is no element called <" + element.name() + ">."
                : "OniSplit needs <" + field.tag() + "> here, and rejects <" + element.name() + ">.";
        return ReadProblem.of(ReadProblemKind.MISSPELT_TAG, element.startTag(), message, "Write <" + field.tag() + ">.")
                .with(ElementFixFactory.rename(element, field));
    }

    /** An element that no field is left for. Where OniSplit reads by name alone, it takes a tag twice. */
    static ReadProblem leftOver(SourceElement element, List<SourceElement> siblings, Field group) {
        if (group.childMatching() != ChildMatching.BY_NAME
                || group.isAiprofFormat()
                || group.child(element.name()) == null) {
            return unexpected(element, group);
        }
        boolean equal = siblings.stream()
                .filter(sibling -> sibling.name().equals(element.name()))
                .allMatch(sibling -> FieldOrderCheck.content(sibling).equals(FieldOrderCheck.content(element)));
        return ReadProblem.of(
                equal ? ReadProblemKind.WORKS_BY_LUCK : ReadProblemKind.UNEXPECTED_ELEMENT,
                element.startTag(),
                "<" + group.tag() + "> has a second <" + element.name() + ">.",
                equal ? "It does no harm while both are equal." : "OniSplit silently keeps only one of the values.",
                "Keep one of them.");
    }

    static ReadProblem unexpected(SourceElement element, Field parent) {
        String written = "<" + element.name() + ">";
        boolean positional =
                parent.shape() == ElementContentKind.GROUP && parent.childMatching() == ChildMatching.BY_POSITION;
        String effect = positional
                ? "OniSplit reads by position, so it fails or shifts the values after it."
                : ReadProblem.REJECTED;
        if (parent.child(element.name()) != null) {
            return ReadProblem.of(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    element.startTag(),
                    "<" + parent.tag() + "> has a second " + written + ".",
                    effect,
                    "Keep one of them.");
        }
        return ReadProblem.of(
                ReadProblemKind.UNEXPECTED_ELEMENT,
                element.startTag(),
                written + " does not belong in <" + parent.tag() + ">.",
                effect,
                whereItBelongs(element.name(), parent));
    }

    /** The first group or list of the same kind of profile that has a place for the tag. */
    static Optional<Field> homeOf(String name, Field parent) {
        Field root = parent;
        while (root.parent() != null) {
            root = root.parent();
        }
        return root.walk()
                .filter(field -> field.tag().equals(name) && !field.isAttribute())
                .findFirst()
                .map(Field::parent);
    }

    /** Whether it is another group's element, and not a list whose own tag is spelt like its items'. */
    static boolean isMisplaced(SourceElement element, Field parent) {
        return parent.child(element.name()) == null
                && element.children().stream().noneMatch(inner -> inner.name().equals(element.name()))
                && homeOf(element.name(), parent).isPresent();
    }

    private static String whereItBelongs(String name, Field parent) {
        Optional<Field> home = homeOf(name, parent);
        if (home.isPresent()) {
            return "Move it into <" + home.get().tag() + ">, or delete it.";
        }
        List<ProfileKind> owners = FragmentKindGuesser.kindsWith(name);
        if (owners.size() == 1 && !parent.isAiprofFormat()) {
            ProfileKind owner = owners.get(0);
            return "It is a setting of a " + owner.noun() + ". Move it into the " + owner + ".";
        }
        List<String> tags = parent.children().stream().map(Field::tag).toList();
        return SpellingSuggester.nearest(
                        name, parent.walk().skip(1).map(Field::tag).toList())
                .map(near -> SpellingSuggester.didYouMean("<" + near + ">"))
                .orElse("Rename or delete it. <" + parent.tag() + "> holds "
                        + EnglishWords.shortList(tags, "and", parent.isAiprofFormat() ? tags.size() : MOST_LISTED)
                        + ".");
    }
}
