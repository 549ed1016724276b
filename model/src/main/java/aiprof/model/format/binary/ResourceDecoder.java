package aiprof.model.format.binary;

import aiprof.model.field.SourceElement;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Reads one named instance of a container, with its parts.
 *
 * @param raw what an animation's pointers count from
 * @param bulk what the pointers of collections and particles count from
 */
record ResourceDecoder(OniContainerHeader container, FileRegion raw, FileRegion bulk) {
    /** Runs the decoder and returns the elements as OniSplit would export them, or the decoding error. */
    static XmlDocument document(SourceFile file, Supplier<SourceElement> decoder) {
        try {
            return new XmlDocument(file, List.of(decoder.get()), List.of(), false);
        } catch (BinaryFormatException fault) {
            return new XmlDocument(file, List.of(), List.of(fault.in(file)), false);
        }
    }

    SourceElement decode(SourceFile file, int index, String name) {
        String tag = container.tag(index);
        if (!tag.matches("[A-Za-z0-9]+")) {
            throw BinaryFormatException.damaged(
                    "its instance has the type " + EnglishWords.quote(OniContainerHeader.printable(tag)));
        }
        BinaryDecodingContext decoding =
                new BinaryDecodingContext(file, container, index, name.startsWith(tag) ? name : tag + name);
        List<SourceElement> content;
        if (tag.equals(OniContainerLayout.BULK_TAG)) {
            content = List.of(bulkData(decoding, index, name));
        } else if (tag.equals(ProfileKind.TRAM.name())) {
            content = List.of(AnimationDecoder.animation(decoding, decoding.enter(index), raw));
        } else {
            content = fixedKind(index).filter(kind -> !kind.isPart()).isPresent()
                    ? instances(decoding)
                    : List.of(unread(decoding, index));
        }
        return decoding.group("Oni", content);
    }

    private SourceElement bulkData(BinaryDecodingContext decoding, int index, String name) {
        ByteBlock body = decoding.enter(index);
        int offset = body.int32(OniContainerLayout.BULK_OFFSET_AT);
        if (offset == 0) {
            throw BinaryFormatException.damaged("its instance points to no data");
        }
        String tag = bulk.read(offset, ByteBlock.TAG_BYTES, "its content").tag(0);
        if (tag.equals(OniContainerLayout.COLLECTION_TAG)) {
            return ObjectListDecoder.collection(decoding, bulk.read(offset, body.int32(0), "the collection"));
        }
        if (tag.equals(ProfileKind.PAR3.name())) {
            String bareName = ProfileKind.PAR3
                    .resourceName(name)
                    .substring(ProfileKind.PAR3.prefix().length());
            return ParticleDecoder.particle(decoding, bulk.read(offset, body.int32(0), "the particle"), bareName);
        }
        if (name.startsWith(ProfileKind.PAR3.prefix()) || name.startsWith(ProfileKind.LIST_PREFIX)) {
            throw BinaryFormatException.damaged("its content is not of the kind that its name says");
        }
        return unread(decoding, index);
    }

    /** The list of parts grows as their links are read. */
    private List<SourceElement> instances(BinaryDecodingContext decoding) {
        List<SourceElement> instances = new ArrayList<>();
        BinaryFieldDecoder decoder = new BinaryFieldDecoder(decoding);
        while (instances.size() < decoding.parts().size()) {
            int index = decoding.parts().get(instances.size());
            instances.add(instance(
                    decoding,
                    index,
                    fixedKind(index)
                            .map(kind -> decoder.fields(kind.table(), decoding.enter(index)))
                            .orElse(List.of())));
        }
        return instances;
    }

    private Optional<ProfileKind> fixedKind(int index) {
        return ProfileKind.tagged(container.tag(index)).filter(ProfileKind::isInstance);
    }

    private SourceElement unread(BinaryDecodingContext decoding, int index) {
        return instance(decoding, index, List.of());
    }

    private SourceElement instance(BinaryDecodingContext decoding, int index, List<SourceElement> fields) {
        return decoding.element(container.tag(index), List.of(decoding.attribute("id", index)), "", fields);
    }
}
