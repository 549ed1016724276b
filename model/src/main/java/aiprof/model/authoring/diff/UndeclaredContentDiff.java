package aiprof.model.authoring.diff;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ContentShape;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.ProfileKind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Compares content that the field table omits: particle appearance and animation rotation keys. */
public final class UndeclaredContentDiff {
    private static final double STORED_KEY_STEP = 0.02;

    private UndeclaredContentDiff() {}

    /** The paths of the sections that differ. Between XML and a binary, only values that both have count. */
    public static List<String> differences(ProfileKind kind, XmlDocument before, XmlDocument after) {
        boolean compiled = before.file().hasText() != after.file().hasText();
        Map<String, Map<String, String>> old = sections(kind, before);
        Map<String, Map<String, String>> now = sections(kind, after);
        return Stream.concat(old.keySet().stream(), now.keySet().stream())
                .distinct()
                .filter(section ->
                        differ(old.getOrDefault(section, Map.of()), now.getOrDefault(section, Map.of()), compiled))
                .toList();
    }

    /** Whether both are known to be identical. An index omits this content, so it cannot prove equality. */
    public static boolean areSame(ProfileKind kind, XmlDocument before, XmlDocument after) {
        return paths(kind, before).equals(paths(kind, after))
                && differences(kind, before, after).isEmpty();
    }

    private static Set<String> paths(ProfileKind kind, XmlDocument document) {
        return sections(kind, document).entrySet().stream()
                .flatMap(section -> section.getValue().keySet().stream().map(path -> section.getKey() + path))
                .collect(Collectors.toSet());
    }

    private static boolean differ(Map<String, String> old, Map<String, String> now, boolean compiled) {
        return (!compiled && !old.keySet().equals(now.keySet()))
                || old.entrySet().stream()
                        .anyMatch(value -> !same(
                                value.getValue(),
                                now.getOrDefault(value.getKey(), value.getValue()),
                                compiled && value.getKey().contains("Key")));
    }

    private static boolean same(String old, String now, boolean rounded) {
        List<String> first = List.of(old.strip().split("\\s+"));
        List<String> second = List.of(now.strip().split("\\s+"));
        return first.size() == second.size()
                && IntStream.range(0, first.size())
                        .allMatch(i -> first.get(i).equalsIgnoreCase(second.get(i))
                                || Math.abs(NumberUtils.toFloat(first.get(i), Float.NaN)
                                                - NumberUtils.toFloat(second.get(i), Float.NaN))
                                        <= (rounded ? STORED_KEY_STEP : 0));
    }

    private static Map<String, Map<String, String>> sections(ProfileKind kind, XmlDocument document) {
        Map<String, Map<String, String>> sections = new LinkedHashMap<>();
        document.roots().forEach(root -> root.children().forEach(profile -> collect(profile, kind.table(), sections)));
        return sections;
    }

    private static void collect(SourceElement element, Field field, Map<String, Map<String, String>> sections) {
        for (SourceElement child : element.children()) {

            boolean inVariable = field.childMatching() == ChildMatching.NAMED_VALUE;
            Field known = field.child(inVariable ? "Value" : child.name());
            if (known == null
                    || (known.type() == ScalarType.OPAQUE
                            && (inVariable || !child.children().isEmpty()))
                    || known.tag().equals("Rotations")) {
                Map<String, String> values = sections.computeIfAbsent(
                        field.path().isEmpty() ? child.name() : field.path() + "/" + child.name(),
                        path -> new HashMap<>());
                flatten(child, Integer.toString(values.size()), values);
            } else if (known.shape() == ContentShape.GROUP || known.shape() == ContentShape.LIST) {
                collect(child, known, sections);
            }
        }
    }

    private static void flatten(SourceElement element, String path, Map<String, String> values) {
        values.put(path, element.text());
        element.attributes().forEach(attribute -> values.put(path + "@" + attribute.name(), attribute.value()));
        Map<String, Integer> counts = new HashMap<>();
        element.children()
                .forEach(child -> flatten(
                        child, path + "/" + child.name() + counts.merge(child.name(), 1, Integer::sum), values));
    }
}
