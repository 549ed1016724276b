package aiprof.model.format.index;

import aiprof.model.field.ScalarType;
import aiprof.model.format.binary.OniFile;
import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptOutlineWriter;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.AtomicFile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Builds the text of an index. The output does not depend on resource order or the game data's format. */
public final class BaseIndexWriter {
    public static final AtomicFile.GeneratedKind KIND =
            new AtomicFile.GeneratedKind("an index", Pattern.compile("\\A\uFEFF?" + BaseIndexReader.MAGIC + " \\d"));

    /** The tags of the resources that objects name as their class. */
    private static final List<String> OBJECT_CLASSES = ProfileKind.where(ProfileKind::isPerLevel).stream()
            .flatMap(kind -> kind.table().walk())
            .filter(field -> field.type() == ScalarType.STRING)
            .flatMap(field -> Reference.Target.of(field, "any").stream())
            .filter(Reference.Target::isObjectClass)
            .map(Reference.Target::tag)
            .distinct()
            .toList();

    private final boolean values;
    private boolean lacksLevelObjects;
    private final Map<Key, String> resources =
            new TreeMap<>(Comparator.comparingInt(Key::level).thenComparing(Key::name));

    private record Key(int level, String name) {}

    public BaseIndexWriter(boolean values) {
        this.values = values;
    }

    /** Adds a resource of a kind that aiprof models, reading it only if more than its name is kept. Of two copies the first counts. */
    public void add(String name, int level, Supplier<Resource> resource) {
        lacksLevelObjects |= name.equals(BaseIndexReader.NO_LEVEL_OBJECTS);
        if (OBJECT_CLASSES.stream().anyMatch(name::startsWith)) {
            resources.putIfAbsent(new Key(level, name), "");
        }
        ProfileKind.ofResource(name)
                .ifPresent(kind -> resources.computeIfAbsent(
                        new Key(level, name),
                        unused -> values || IndexedFieldFilter.has(kind) ? xmlOf(resource.get()) : ""));
    }

    /** Adds a script: its text if the index has values, or else its outline. */
    public void addScript(String name, Script script, LevelScriptProgram program) {
        String text = values ? script.file().text() : ScriptOutlineWriter.of(script, program);
        resources.putIfAbsent(
                new Key(-1, name), text.lines().map(line -> "\t" + line + "\n").collect(Collectors.joining()));
    }

    public int size() {
        return resources.size();
    }

    public String text() {
        StringBuilder text = new StringBuilder(BaseIndexReader.MAGIC + " " + BaseIndexReader.VERSION + " "
                + (values ? BaseIndexReader.WITH_VALUES : BaseIndexReader.WITHOUT_VALUES)
                + (lacksLevelObjects ? "" : BaseIndexReader.WITH_LEVELS)
                + "\n");
        resources.forEach((key, xml) -> text.append(key.level() < 0 ? BaseIndexReader.NO_LEVEL : key.level())
                .append(' ')
                .append(OniFile.baseNameOf(key.name()))
                .append('\n')
                .append(xml));
        return text.append(BaseIndexReader.END).append('\n').toString();
    }

    private String xmlOf(Resource resource) {
        boolean emptyList = resource.instances().isEmpty() && resource.status() == Resource.Status.READ;
        if (resource.instances().isEmpty() && !emptyList) {
            return "";
        }
        List<ResourceInstance> kept = values
                ? IndexedFieldFilter.withValues(resource)
                : resource.instances().stream()
                        .filter(instance -> !instance.kind().isPart())
                        .map(IndexedFieldFilter::of)
                        .toList();
        return IndexedXmlText.write(kept);
    }
}
