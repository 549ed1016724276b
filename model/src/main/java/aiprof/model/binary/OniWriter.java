package aiprof.model.binary;

import aiprof.model.field.ScalarType;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Compiles a resource to an {@code .oni} file that is byte-identical to OniSplit's. */
public final class OniWriter {
    private static final int ALIGNMENT = 32;

    private final Resource resource;
    /** Maps link text to instance index, in order of first use. */
    private final Map<String, Integer> indices = new HashMap<>();

    private final Output descriptors = new Output();
    private final Output names = new Output();
    private final Output data = new Output();
    private final Output raw = new Output();

    private OniWriter(Resource resource) {
        this.resource = resource;
    }

    /** Why the resource cannot be compiled losslessly, or empty. Does not detect unmodelled object types. */
    public static Optional<String> obstacle(Resource resource) {
        if (resource.status() != Resource.Status.READ
                || resource.problems().stream()
                        .anyMatch(problem -> problem.kind().breaksImport())) {
            return Optional.of(
                    resource.status() == Resource.Status.OTHER_KIND
                            ? "aiprof does not model its kind"
                            : "it has errors");
        }
        for (Instance instance : resource.instances()) {
            if (!instance.kind().isInstance() && !instance.kind().isObject()) {
                return Optional.of("aiprof does not model all of "
                        + (instance.kind() == Kind.TRAM ? "an animation" : "a particle"));
            }
        }
        return resource.instances().stream()
                .flatMap(instance -> instance.node().walk())
                .filter(node -> node.field().type() == ScalarType.LINK
                        && node.text().startsWith("#")
                        && resource.part(node.text().substring(1)).isEmpty())
                .findFirst()
                .map(link -> "it embeds a " + link.field().refersTo() + ", which aiprof does not model");
    }

    /** The resource must have no {@link #obstacle}. */
    public static byte[] compile(Resource resource) {
        OniWriter writer = new OniWriter(resource);
        if (resource.instances().stream().allMatch(instance -> instance.kind().isObject())) {
            writer.collection();
        } else {
            writer.instances();
        }
        return writer.file();
    }

    private void collection() {
        byte[] content = ObjectEncoder.collection(resource.instances());
        // An offset of 0 means none, so the raw table begins with a gap.
        raw.put(ALIGNMENT, content);
        body(
                indexOf(resource.name(), Format.BULK_TAG),
                new Output().int32(0, content.length).int32(Format.BULK_OFFSET_AT, ALIGNMENT));
    }

    private void instances() {
        Instance first = resource.instances().get(0);
        indices.put("#" + first.id(), indexOf(resource.name(), first.kind().name()));
        for (Instance instance : resource.instances()) {
            int index = indexOf("#" + instance.id(), instance.kind().name());
            Output body = new Output();
            new FieldEncoder(
                            body,
                            link -> linkTo(indexOf(link.text(), link.field().refersTo())))
                    .group(instance.node(), 0);
            body(index, body);
        }
    }

    /** A named instance remains a placeholder unless a body is written for it. */
    private int indexOf(String link, String tag) {
        return indices.computeIfAbsent(link, unused -> {
            int at = descriptors.length();
            boolean part = link.startsWith("#");
            descriptors.tag(at, tag).int32(at + Format.FLAGS_AT, part ? Format.UNNAMED : Format.PLACEHOLDER);
            if (!part) {
                descriptors.int32(at + Format.NAME_OFFSET_AT, names.length());
                names.text(names.length(), link + '\0');
            }
            return at / Format.DESCRIPTOR_BYTES;
        });
    }

    private void body(int index, Output body) {
        int start = aligned(data.length());
        int at = index * Format.DESCRIPTOR_BYTES;
        data.int32(start, linkTo(index)).put(start + Format.PREAMBLE_BYTES, body.toBytes());
        descriptors
                .int32(at + Format.DATA_OFFSET_AT, start + Format.PREAMBLE_BYTES)
                .int32(at + Format.DATA_SIZE_AT, data.length() - start)
                .int32(at + Format.FLAGS_AT, index == 0 ? 0 : Format.UNNAMED);
    }

    private byte[] file() {
        Output file = new Output()
                .number(0, Long.BYTES, Format.WINDOWS_CHECKSUM)
                .tag(Format.VERSION_AT, Format.ONI_VERSION)
                .number(Format.SIZES_AT, Long.BYTES, Format.SIZES)
                .int32(Format.INSTANCE_COUNT_AT, descriptors.length() / Format.DESCRIPTOR_BYTES)
                .put(Format.HEADER_BYTES, descriptors.toBytes());
        table(file, Format.NAME_TABLE_AT, names, names.length());
        table(file, Format.DATA_TABLE_AT, data, aligned(data.length()));
        if (raw.length() > 0) {
            table(file, Format.RAW_TABLE_AT, raw, raw.length());
        }
        return file.toBytes();
    }

    private static void table(Output file, int entryAt, Output table, int statedSize) {
        int start = aligned(file.length());
        file.int32(entryAt, start).int32(entryAt + Integer.BYTES, statedSize).put(start, table.toBytes());
    }

    private static int linkTo(int index) {
        return index << Byte.SIZE | 1;
    }

    private static int aligned(int offset) {
        return (offset + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }
}
