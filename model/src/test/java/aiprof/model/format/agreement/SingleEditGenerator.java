package aiprof.model.format.agreement;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.format.agreement.SingleEdit.Operation;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.TestData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Draws edits: first a kind, then a field of its table that some seed has, then an edit that suits the field's type. A
 * new kind is covered as soon as a seed holds one.
 */
final class SingleEditGenerator {
    /** The folders of seeds, under {@code testdata}. */
    private static final List<String> SEED_FOLDERS = List.of(
            "dock-game/xml",
            "dock-level/xml",
            "dock-level/more/xml",
            "import-verdicts/base",
            "rich/xml",
            "armoury/xml",
            "format/seeds",
            "faults/txca-padding");

    private static final List<String> WHOLE_NUMBERS =
            words("0|1|2|7|-1|+3|-0|007| 4 |127|128|255|256|32767|32768|-32768|-32769|65535|65536|2147483647|2147483648"
                    + "|-2147483649|4294967295|4294967296|2.0|2.5|1e2|0x10|1,000|1 2|5f|abc|true");
    private static final List<String> FLOATS = words(
            "0|1|0.5|-0.25|+1.5|.5|5.|1e2|1E-3|-0| 2.5 |0.123456789|1.00001|327.67|327.68|655.35|656|-400|100000|1e39"
                    + "|1e-50|1,5|1,000|1.5f|1 2|NaN|INF|-INF|Infinity|0x10|45%|abc");
    private static final List<String> TEXTS = words("x|two words| padded |caf\u00e9|a&amp;b|0|'Big' post|a\tb");
    private static final List<String> INSERTIONS =
            words("<Extra />|<Extra>1</Extra>|note|<!-- note -->|\n  |<?note?>|<![CDATA[]]>|<![CDATA[ ]]>");

    private final Random random;
    private final Map<ProfileKind, Map<Field, List<Site>>> sites = new LinkedHashMap<>();

    private record Site(String seed, String path, SourceElement element) {}

    SingleEditGenerator(long seed) {
        random = new Random(seed);
        seeds().forEach(this::addSites);
    }

    static List<String> seeds() {
        return SEED_FOLDERS.stream()
                .flatMap(folder -> TestData.filesUnder(TestData.ROOT.resolve(folder)).stream())
                .map(file -> TestData.ROOT.relativize(file).toString().replace('\\', '/'))
                .filter(path -> path.endsWith(".xml") && !path.contains("/export/"))
                .toList();
    }

    /** Whether aiprof reads the content of one of OniSplit's kinds. */
    static boolean isRead(ProfileKind kind) {
        return !kind.isOwn() && kind.storage() != ProfileKind.Storage.NAME_ONLY;
    }

    Set<ProfileKind> kinds() {
        return sites.keySet();
    }

    /** Kinds with many fields come up more often, but not in proportion. */
    SingleEdit next() {
        Map<Field, List<Site>> fields = any(List.copyOf(sites.values()));
        while (random.nextInt(20) >= Math.sqrt(fields.size())) {
            fields = any(List.copyOf(sites.values()));
        }
        Field field = any(List.copyOf(fields.keySet()));
        Site site = any(fields.get(field));
        SourceElement element = site.element();
        if (!element.attributes().isEmpty() && random.nextBoolean()) {
            SourceElement.Attribute attribute = any(element.attributes());
            Field own = field.child(attribute.name());
            String value = own == null ? any(WHOLE_NUMBERS) : value(own, attribute.value());
            return random.nextInt(5) == 0
                    ? edit(site, Operation.DROP_ATTRIBUTE, attribute.name())
                    : edit(
                            site,
                            Operation.SET_ATTRIBUTE,
                            attribute.name() + "=" + value.replace("<", "&lt;").replace('"', '\''));
        }
        Field scalar = field.childMatching() == ChildMatching.NAMED_VALUE
                ? field.children().get(1)
                : field;
        if (scalar.shape() == ElementContentKind.SCALAR && random.nextBoolean()) {
            return edit(site, Operation.SET_TEXT, value(scalar, element.text()));
        }
        Operation operation = any(List.of(Operation.values()));
        return switch (operation) {
            case SET_TEXT, DROP_ATTRIBUTE -> next();
            case SET_ATTRIBUTE -> edit(site, operation, "Note=1");
            case RENAME -> edit(site, operation, otherTag(field));
            case INSERT_FIRST, INSERT_LAST -> edit(site, operation, any(INSERTIONS));
            default -> edit(site, operation, "");
        };
    }

    private void addSites(String seed) {
        XmlDocument document = SingleEdit.read(seed);
        Map<ElementPosition, ProfileKind> profiles = new HashMap<>();
        SingleEdit.resource(seed).instances().stream()
                .filter(instance -> isRead(instance.kind()))
                .forEach(instance -> profiles.put(instance.node().elementPosition(), instance.kind()));
        addChildren(seed, "", document.roots().get(0), null, null, profiles);
    }

    private void addChildren(
            String seed,
            String path,
            SourceElement parent,
            @Nullable ProfileKind parentKind,
            @Nullable Field parentField,
            Map<ElementPosition, ProfileKind> profiles) {
        Map<String, Integer> counts = new HashMap<>();
        for (SourceElement child : parent.children()) {
            int position = counts.merge(child.name(), 1, Integer::sum);
            String step = path + child.name() + (position == 1 ? "" : "[" + position + "]");
            ProfileKind kind = profiles.getOrDefault(child.elementPosition(), parentKind);
            Field field =
                    parentField != null ? fieldOf(parentField, child, position) : kind == null ? null : kind.table();
            if (field != null) {
                sites.computeIfAbsent(kind, unused -> new LinkedHashMap<>())
                        .computeIfAbsent(field, unused -> new ArrayList<>())
                        .add(new Site(seed, step, child));
            }
            addChildren(seed, step + "/", child, kind, field, profiles);
        }
    }

    /** The element of a random value counts as the field that holds it. */
    private static Field fieldOf(Field parent, SourceElement child, int position) {
        List<Field> named = parent.children().stream()
                .filter(field -> field.tag().equals(child.name()))
                .toList();
        return named.isEmpty() ? parent : named.get(Math.min(position, named.size()) - 1);
    }

    private String value(Field field, String old) {
        ScalarType type = field.type();
        return switch (type) {
            case ENUM, FLAGS -> name(field);
            case YES_NO, SWITCH -> any(words("yes|no|true|false|Yes|True|FALSE|1|0| yes | false |maybe"));
            case STRING, OPAQUE ->
                random.nextBoolean() ? any(TEXTS) : "n".repeat(Math.max(1, field.bytes() + random.nextInt(3) - 1));
            case LINK ->
                any(List.of(
                        "other",
                        field.refersTo() + "other",
                        " " + old + " ",
                        old.toLowerCase(Locale.ROOT),
                        "#0",
                        "#99",
                        "TRAMother",
                        "caf\u00e9",
                        "n".repeat(58 + random.nextInt(4))));
            case AMOUNT -> random.nextInt(3) > 0 ? any(FLOATS) : randomForm(() -> any(FLOATS));
            case WHOLE_AMOUNT -> random.nextInt(9) > 0 ? any(WHOLE_NUMBERS) : randomForm(() -> "1");
            case COLOR_AMOUNT ->
                random.nextBoolean()
                        ? vector("1 2 3", WHOLE_NUMBERS)
                        : randomForm(() -> vector("1 2 3 4", WHOLE_NUMBERS));
            case COLOR -> vector(old, WHOLE_NUMBERS);
            default -> type.floats() > 1 ? vector(old, FLOATS) : any(type.isWholeNumber() ? WHOLE_NUMBERS : FLOATS);
        };
    }

    private String name(Field field) {
        String name = any(field.vocabulary().names());
        String other = any(field.vocabulary().names());
        return any(List.of(
                name,
                name,
                name.toLowerCase(Locale.ROOT),
                name.substring(1),
                " " + name + " ",
                name + any(words(" |,|, |  |\n|\t| + ")) + other,
                any(WHOLE_NUMBERS)));
    }

    private String randomForm(Supplier<String> bound) {
        return any(words(
                        "<Random Min=\"%s\" Max=\"%s\" />|<BellCurve Mean=\"%s\" StdDev=\"%s\" />|<TimeCycle Length=\"%s\" Scale=\"%s\" />"))
                .formatted(bound.get(), bound.get());
    }

    private String vector(String old, List<String> numbers) {
        List<String> parts = new ArrayList<>(List.of(old.strip().split("\\s+")));
        switch (random.nextInt(6)) {
            case 0 -> parts.add("1");
            case 1 -> parts.remove(parts.size() - 1);
            case 2 -> {
                return String.join(any(words(", |,|\n|  |\t")), parts);
            }
            default -> parts.set(random.nextInt(parts.size()), any(numbers));
        }
        return String.join(" ", parts);
    }

    private String otherTag(Field field) {
        String tag = field.tag();
        Field parent = field.parent();
        return any(List.of(
                tag.toLowerCase(Locale.ROOT),
                tag + "s",
                "Other",
                parent == null ? "Instance" : any(parent.children()).tag()));
    }

    private static SingleEdit edit(Site site, Operation operation, String argument) {
        return new SingleEdit(site.seed(), site.path(), operation, argument);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> words(String choices) {
        return List.of(choices.split("\\|"));
    }
}
