package aiprof.model.binary;

import aiprof.model.profile.Kind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.xml.XmlDocument;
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
record ResourceDecoder(Container container, Region raw, Region bulk) {
    /** Runs the decoder and returns the elements as OniSplit would export them, or the decoding error. */
    static XmlDocument document(SourceFile file, Supplier<Element> decoder) {
        try {
            return new XmlDocument(file, List.of(decoder.get()), List.of(), false);
        } catch (BinaryFault fault) {
            return new XmlDocument(file, List.of(), List.of(fault.in(file)), false);
        }
    }

    Element decode(SourceFile file, int index, String name) {
        String tag = container.tag(index);
        if (!tag.matches("[A-Za-z0-9]+")) {
            throw BinaryFault.damaged("its instance has the type " + Words.quote(Container.printable(tag)));
        }
        Decoding decoding = new Decoding(file, container, index, name.startsWith(tag) ? name : tag + name);
        List<Element> content;
        if (tag.equals(Format.BULK_TAG)) {
            content = List.of(bulkData(decoding, index, name));
        } else if (tag.equals(Kind.TRAM.name())) {
            content = List.of(AnimationDecoder.animation(decoding, decoding.enter(index), raw));
        } else {
            content = fixedKind(index).filter(kind -> !kind.isPart()).isPresent()
                    ? instances(decoding)
                    : List.of(unread(decoding, index));
        }
        return decoding.group("Oni", content);
    }

    private Element bulkData(Decoding decoding, int index, String name) {
        Block body = decoding.enter(index);
        int offset = body.int32(Format.BULK_OFFSET_AT);
        if (offset == 0) {
            throw BinaryFault.damaged("its instance points to no data");
        }
        String tag = bulk.read(offset, Block.TAG_BYTES, "its content").tag(0);
        if (tag.equals(Format.COLLECTION_TAG)) {
            return ObjectDecoder.collection(decoding, bulk.read(offset, body.int32(0), "the collection"));
        }
        if (tag.equals(Kind.PAR3.name())) {
            String bareName =
                    Kind.PAR3.resourceName(name).substring(Kind.PAR3.prefix().length());
            return ParticleDecoder.particle(decoding, bulk.read(offset, body.int32(0), "the particle"), bareName);
        }
        if (name.startsWith(Kind.PAR3.prefix()) || name.startsWith(Kind.CHAR.prefix())) {
            throw BinaryFault.damaged("its content is not of the kind that its name says");
        }
        return unread(decoding, index);
    }

    /** The list of parts grows as their links are read. */
    private List<Element> instances(Decoding decoding) {
        List<Element> instances = new ArrayList<>();
        FieldDecoder decoder = new FieldDecoder(decoding);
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

    private Optional<Kind> fixedKind(int index) {
        return Kind.tagged(container.tag(index)).filter(Kind::isInstance);
    }

    private Element unread(Decoding decoding, int index) {
        return instance(decoding, index, List.of());
    }

    private Element instance(Decoding decoding, int index, List<Element> fields) {
        return decoding.element(container.tag(index), List.of(decoding.attribute("id", index)), "", fields);
    }
}
