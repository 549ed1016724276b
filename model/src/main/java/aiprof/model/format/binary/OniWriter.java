package aiprof.model.format.binary;

import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Compiles a resource to an {@code .oni} file that is byte-identical to OniSplit's. */
public final class OniWriter {
    private static final int ALIGNMENT = 32;

    /** The game writes into the space after a mesh's texture coordinates. */
    private static final int TXCA_SPARE_BYTES = 480;

    private final Resource resource;
    /** Maps link text to instance index, in order of first use. */
    private final Map<String, Integer> indices = new HashMap<>();

    private final ByteOutput descriptors = new ByteOutput();
    private final ByteOutput names = new ByteOutput();
    private final ByteOutput data = new ByteOutput();
    private final ByteOutput raw = new ByteOutput();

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
        for (ResourceInstance instance : resource.instances()) {
            if (!instance.kind().isWhole() || instance.kind().isOwn()) {
                return Optional.of("aiprof does not model all of "
                        + EnglishWords.withArticle(instance.kind().noun()));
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
            writer.bulk(ObjectListEncoder.collection(resource.instances()));
        } else if (resource.first(ProfileKind.PAR3).isPresent()) {
            writer.bulk(ParticleEncoder.particle(resource.instances().get(0).node()));
        } else {
            writer.instances();
        }
        return writer.file();
    }

    private void bulk(byte[] content) {
        // An offset of 0 means none, so the raw table begins with a gap.
        raw.put(ALIGNMENT, content);
        body(
                indexOf(resource.name(), OniContainerLayout.BULK_TAG),
                new ByteOutput().int32(0, content.length).int32(OniContainerLayout.BULK_OFFSET_AT, ALIGNMENT));
    }

    private void instances() {
        ResourceInstance first = resource.instances().get(0);
        indices.put("#" + first.id(), indexOf(resource.name(), first.kind().name()));
        Map<Integer, ByteOutput> bodies = new TreeMap<>();
        for (ResourceInstance instance : resource.instances()) {
            int index = indexOf("#" + instance.id(), instance.kind().name());
            ByteOutput body = new ByteOutput();
            new BinaryFieldEncoder(
                            body,
                            link -> linkTo(indexOf(link.text(), link.field().refersTo())))
                    .group(instance.node(), 0);
            if (instance.kind() == ProfileKind.TXCA) {
                body.extendTo(body.length() + TXCA_SPARE_BYTES);
            }
            bodies.put(index, body);
        }
        bodies.forEach(this::body);
    }

    /** A named instance remains a placeholder unless a body is written for it. */
    private int indexOf(String link, String tag) {
        return indices.computeIfAbsent(link, unused -> {
            int at = descriptors.length();
            boolean part = link.startsWith("#");
            descriptors
                    .tag(at, tag)
                    .int32(
                            at + OniContainerLayout.FLAGS_AT,
                            part ? OniContainerLayout.UNNAMED : OniContainerLayout.PLACEHOLDER);
            if (!part) {
                descriptors.int32(at + OniContainerLayout.NAME_OFFSET_AT, names.length());
                names.text(names.length(), link + '\0');
            }
            return at / OniContainerLayout.DESCRIPTOR_BYTES;
        });
    }

    private void body(int index, ByteOutput body) {
        int start = aligned(data.length());
        int at = index * OniContainerLayout.DESCRIPTOR_BYTES;
        data.int32(start, linkTo(index)).put(start + OniContainerLayout.PREAMBLE_BYTES, body.toBytes());
        descriptors
                .int32(at + OniContainerLayout.DATA_OFFSET_AT, start + OniContainerLayout.PREAMBLE_BYTES)
                .int32(at + OniContainerLayout.DATA_SIZE_AT, data.length() - start)
                .int32(at + OniContainerLayout.FLAGS_AT, index == 0 ? 0 : OniContainerLayout.UNNAMED);
    }

    private byte[] file() {
        ByteOutput file = new ByteOutput()
                .number(0, Long.BYTES, OniContainerLayout.WINDOWS_CHECKSUM)
                .tag(OniContainerLayout.VERSION_AT, OniContainerLayout.ONI_VERSION)
                .number(OniContainerLayout.SIZES_AT, Long.BYTES, OniContainerLayout.SIZES)
                .int32(OniContainerLayout.INSTANCE_COUNT_AT, descriptors.length() / OniContainerLayout.DESCRIPTOR_BYTES)
                .put(OniContainerLayout.HEADER_BYTES, descriptors.toBytes());
        table(file, OniContainerLayout.NAME_TABLE_AT, names, names.length());
        table(file, OniContainerLayout.DATA_TABLE_AT, data, aligned(data.length()));
        if (raw.length() > 0) {
            table(file, OniContainerLayout.RAW_TABLE_AT, raw, raw.length());
        }
        return file.toBytes();
    }

    private static void table(ByteOutput file, int entryAt, ByteOutput table, int statedSize) {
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
