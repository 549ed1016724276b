package aiprof.model.binary;

import aiprof.model.field.Field;
import aiprof.model.profile.Kind;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import java.util.ArrayList;
import java.util.List;

/** Reads a collection of combat profiles, melee profiles or characters. */
final class ObjectDecoder {
    private ObjectDecoder() {}

    static Element collection(Decoding decoding, Block data) {
        int version = data.int32(Format.COLLECTION_VERSION_AT);
        if (version != Format.COLLECTION_VERSION) {
            throw BinaryFault.unsupported(
                    "This collection has version " + version + ", but aiprof reads only " + Format.COLLECTION_VERSION
                            + ".",
                    "Use the files of the Windows or Mac game.");
        }
        List<Element> objects = new ArrayList<>();
        for (Block rest = data.from(Format.FIRST_RECORD_AT); rest.int32(0) != 0; ) {
            Block record = rest.slice(0, Integer.BYTES + rest.unsigned(0, Integer.BYTES));
            objects.add(object(decoding, record));
            rest = rest.from(record.length());
        }
        return decoding.group("Objects", objects);
    }

    private static Element object(Decoding decoding, Block record) {
        String tag = record.tag(Format.RECORD_TAG_AT);
        if (!tag.matches("[A-Z]+")) {
            throw BinaryFault.damaged("one of its objects has the type " + Words.quote(Container.printable(tag)));
        }
        List<Element> content = Kind.tagged(tag)
                .filter(Kind::isObject)
                .map(kind -> content(decoding, kind, record))
                .orElse(List.of());
        return decoding.element(tag, List.of(decoding.attribute("Id", record.int32(Format.RECORD_ID_AT))), "", content);
    }

    private static List<Element> content(Decoding decoding, Kind kind, Block record) {
        Field header = kind.table().children().get(0);
        Field body = kind.table().children().get(1);
        Block stored = record.from(Format.RECORD_BODY_AT);
        FieldDecoder plain = new FieldDecoder(decoding);
        FieldDecoder own = kind == Kind.MELE ? new MeleeDecoder(decoding, body, stored) : plain;
        return List.of(plain.group(header, record.from(Format.RECORD_HEADER_AT)), own.group(body, stored));
    }
}
