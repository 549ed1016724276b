package aiprof.model.binary;

import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.shape.Envelope;
import aiprof.model.source.Problem;
import aiprof.model.source.SourceFile;
import aiprof.model.xml.XmlDocument;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A level's {@code .dat}, with the {@code .raw} and {@code .sep} beside it. Opening it reads only its descriptors and names. */
public final class LevelFile {
    private final String path;
    private final Map<String, Integer> indices = new LinkedHashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private @Nullable ResourceDecoder decoder;

    private LevelFile(String path) {
        this.path = path;
    }

    /** A damaged or unsupported level has problems and no names. Only a Mac level needs its {@code .sep}. */
    public static LevelFile open(String path, Storage dat, Storage raw, Storage sep) {
        LevelFile level = new LevelFile(path);
        try {
            level.list(
                    new Container(new Region(dat, 0, "the .dat file"), Format.LEVEL_VERSION),
                    new Region(raw, 0, "the .raw file"),
                    new Region(sep, 0, "the .sep file"));
        } catch (BinaryFault fault) {
            level.indices.clear();
            level.problems.add(fault.in(SourceFile.withoutText(path)));
        }
        return level;
    }

    public List<Problem> problems() {
        return Collections.unmodifiableList(problems);
    }

    /** The full name of every instance that the level holds itself, of whatever kind. */
    public List<String> names() {
        return List.copyOf(indices.keySet());
    }

    /** The names of the resources that aiprof has a field table for. */
    public List<String> modelledNames() {
        return indices.keySet().stream()
                .filter(name -> Kind.ofResource(name).isPresent())
                .toList();
    }

    public Resource read(String name) {
        return Envelope.read(name, document(name));
    }

    /** The elements that OniSplit would export for one of {@link #names}. */
    public XmlDocument document(String name) {
        int index = Objects.requireNonNull(indices.get(name), name);
        SourceFile file = SourceFile.withoutText(path + "!/" + name);
        return ResourceDecoder.document(
                file, () -> Objects.requireNonNull(decoder).decode(file, index, name));
    }

    private void list(Container container, Region raw, Region sep) {
        for (int index = 0; index < container.count(); index++) {
            if (container.isNamed(index) && container.hasBody(index)) {
                indices.putIfAbsent(container.name(index), index);
            }
        }
        decoder = new ResourceDecoder(container, raw, container.isWindows() ? raw : sep);
    }
}
