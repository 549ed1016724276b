package aiprof.model.format.binary;

import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A level's {@code .dat}, with the {@code .raw} and {@code .sep} beside it. Opening it reads only its descriptors and names. */
public final class LevelDatFile {
    private final String path;
    private final Map<String, Integer> indices = new LinkedHashMap<>();
    private final List<ReadProblem> problems = new ArrayList<>();
    private @Nullable ResourceDecoder decoder;

    private LevelDatFile(String path) {
        this.path = path;
    }

    /** A damaged or unsupported level has problems and no names. Only a Mac level needs its {@code .sep}. */
    public static LevelDatFile open(String path, RandomAccessBytes dat, RandomAccessBytes raw, RandomAccessBytes sep) {
        LevelDatFile level = new LevelDatFile(path);
        try {
            level.list(
                    new OniContainerHeader(new FileRegion(dat, 0, "the .dat file"), OniContainerLayout.LEVEL_VERSION),
                    new FileRegion(raw, 0, "the .raw file"),
                    new FileRegion(sep, 0, "the .sep file"));
        } catch (BinaryFormatException fault) {
            level.indices.clear();
            level.problems.add(fault.in(SourceFile.withoutText(path)));
        }
        return level;
    }

    public List<ReadProblem> problems() {
        return Collections.unmodifiableList(problems);
    }

    /** The full name of every instance that the level holds itself, of whatever kind. */
    public List<String> names() {
        return List.copyOf(indices.keySet());
    }

    /** The names of the resources that aiprof has a field table for. */
    public List<String> modelledNames() {
        return indices.keySet().stream()
                .filter(name -> ProfileKind.ofResource(name).isPresent())
                .toList();
    }

    public Resource read(String name) {
        return ProfileExtractor.read(name, document(name));
    }

    /** The elements that OniSplit would export for one of {@link #names}. */
    public XmlDocument document(String name) {
        int index = Objects.requireNonNull(indices.get(name), name);
        SourceFile file = SourceFile.withoutText(path + "!/" + name);
        return ResourceDecoder.document(
                file, () -> Objects.requireNonNull(decoder).decode(file, index, name));
    }

    private void list(OniContainerHeader container, FileRegion raw, FileRegion sep) {
        for (int index = 0; index < container.count(); index++) {
            if (container.isNamed(index) && container.hasBody(index)) {
                indices.putIfAbsent(container.name(index), index);
            }
        }
        decoder = new ResourceDecoder(container, raw, container.isWindows() ? raw : sep);
    }
}
