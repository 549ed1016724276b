package aiprof.model.format.shape;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out what kind of profile a handful of loose tags belongs to. */
final class FragmentKindGuesser {
    private static final List<ProfileKind> KINDS =
            ProfileKind.where(kind -> kind.isObject() || (kind.isInstance() && !kind.isPart()));
    private static final Set<String> ENVELOPES = Set.of("objects", "object", "instance", "animation", "particle");
    private static final Pattern MADE_UP_ROOT =
            Pattern.compile("[A-Z]\\w*Profiles?|Profiles?|Character|Techniques|Vision");

    private static final Map<ProfileKind, Set<String>> NAMES = new ConcurrentHashMap<>();

    private FragmentKindGuesser() {}

    static boolean canBegin(String tag) {
        return ENVELOPES.contains(tag.toLowerCase(Locale.ROOT))
                || isMadeUpRoot(tag)
                || ProfileKind.tagged(tag.toUpperCase(Locale.ROOT)).isPresent()
                || (Character.isUpperCase(tag.charAt(0))
                        && KINDS.stream().anyMatch(kind -> namesIn(kind).contains(tag.toLowerCase(Locale.ROOT))));
    }

    /** Whether the tag is one that people invent for a profile when they do not know the real one. */
    static boolean isMadeUpRoot(String tag) {
        return MADE_UP_ROOT.matcher(tag).matches();
    }

    /** The kind that has most of the tags, if it has over half. The file's name settles a tie. */
    static Optional<ProfileKind> kindOf(String baseName, List<SourceElement> elements) {
        List<String> tags =
                elements.stream().flatMap(FragmentKindGuesser::tagsIn).toList();
        Map<ProfileKind, Long> known = new EnumMap<>(ProfileKind.class);
        for (ProfileKind kind : KINDS) {
            known.put(kind, tags.stream().filter(namesIn(kind)::contains).count());
        }
        return KINDS.stream()
                .filter(kind -> known.getOrDefault(kind, 0L) * 2 >= tags.size() && canHold(kind, elements.get(0)))
                .min(Comparator.comparing((ProfileKind kind) -> -known.getOrDefault(kind, 0L))
                        .thenComparing(kind -> !isNamedFor(kind, baseName)));
    }

    static List<ProfileKind> kindsWith(String tag) {
        return KINDS.stream()
                .filter(kind ->
                        kind.table().walk().anyMatch(field -> field.tag().equals(tag)))
                .toList();
    }

    /**
     * Rejects other file types, such as textures, that start with the same tag but have elements in place of a value.
     */
    private static boolean canHold(ProfileKind kind, SourceElement element) {
        return kind.table()
                .walk()
                .anyMatch(field -> ElementFieldMatcher.isSpelling(element.name(), field)
                        && (field.shape() != ElementContentKind.SCALAR
                                || element.children().isEmpty()));
    }

    private static boolean isNamedFor(ProfileKind kind, String baseName) {
        return baseName.toUpperCase(Locale.ROOT).contains(kind.name()) || baseName.equals(kind.collectionName());
    }

    private static Stream<String> tagsIn(SourceElement element) {
        return Stream.concat(
                Stream.of(element.name().toLowerCase(Locale.ROOT)),
                element.children().stream().flatMap(FragmentKindGuesser::tagsIn));
    }

    private static Set<String> namesIn(ProfileKind kind) {
        return NAMES.computeIfAbsent(
                kind,
                unused -> kind.table()
                        .walk()
                        .flatMap(field -> Stream.concat(Stream.of(field.tag()), field.aliases().stream()))
                        .map(tag -> tag.toLowerCase(Locale.ROOT))
                        .collect(Collectors.toSet()));
    }
}
