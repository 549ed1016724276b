package aiprof.model.index;

import aiprof.model.binary.OniFile;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Builds the text of an index. The output does not depend on resource order or the game data's format. */
public final class IndexWriter {
    private final boolean values;
    private final Map<Key, String> resources =
            new TreeMap<>(Comparator.comparingInt(Key::level).thenComparing(Key::name));

    private record Key(int level, String name) {}

    public IndexWriter(boolean values) {
        this.values = values;
    }

    /** Adds a resource of a kind that aiprof models, reading it only if more than its name is kept. Of two copies the first counts. */
    public void add(String name, int level, Supplier<Resource> resource) {
        Kind.ofResource(name)
                .ifPresent(kind -> resources.computeIfAbsent(
                        new Key(level, name), unused -> values || Outlines.has(kind) ? xmlOf(resource.get()) : ""));
    }

    public int size() {
        return resources.size();
    }

    public String text() {
        StringBuilder text = new StringBuilder(BaseIndex.MAGIC + " " + BaseIndex.VERSION + " "
                + (values ? BaseIndex.WITH_VALUES : BaseIndex.WITHOUT_VALUES) + "\n");
        resources.forEach((key, xml) -> text.append(key.level() < 0 ? BaseIndex.NO_LEVEL : key.level())
                .append(' ')
                .append(OniFile.baseNameOf(key.name()))
                .append('\n')
                .append(xml));
        return text.append(BaseIndex.END).append('\n').toString();
    }

    private String xmlOf(Resource resource) {
        boolean emptyList = resource.instances().isEmpty() && resource.status() == Resource.Status.READ;
        if (resource.instances().isEmpty() && !emptyList) {
            return "";
        }
        List<Instance> kept = values
                ? Outlines.withValues(resource)
                : resource.instances().stream()
                        .filter(instance -> !instance.kind().isPart())
                        .map(Outlines::of)
                        .toList();
        return StoredXml.write(kept);
    }
}
