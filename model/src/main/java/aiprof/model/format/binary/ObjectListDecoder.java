package aiprof.model.format.binary;

import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import java.util.ArrayList;
import java.util.List;

/** Reads a collection of objects. */
final class ObjectListDecoder {
    private ObjectListDecoder() {}

    static SourceElement collection(BinaryDecodingContext decoding, ByteBlock data) {
        int version = data.int32(OniContainerLayout.COLLECTION_VERSION_AT);
        if (version != OniContainerLayout.COLLECTION_VERSION) {
            throw BinaryFormatException.unsupported(
                    "This collection has version " + version + ", but aiprof reads only "
                            + OniContainerLayout.COLLECTION_VERSION + ".",
                    "Use the files of the Windows or Mac game.");
        }
        List<SourceElement> objects = new ArrayList<>();
        for (ByteBlock rest = data.from(OniContainerLayout.FIRST_RECORD_AT); rest.int32(0) != 0; ) {
            ByteBlock record = rest.slice(0, Integer.BYTES + rest.unsigned(0, Integer.BYTES));
            objects.add(object(decoding, record));
            rest = rest.from(record.length());
        }
        return decoding.group("Objects", objects);
    }

    private static SourceElement object(BinaryDecodingContext decoding, ByteBlock record) {
        String tag = record.tag(OniContainerLayout.RECORD_TAG_AT);
        if (!tag.matches("[A-Z]+")) {
            throw BinaryFormatException.damaged(
                    "one of its objects has the type " + EnglishWords.quote(OniContainerHeader.printable(tag)));
        }
        List<SourceElement> content = ProfileKind.tagged(tag)
                .filter(ProfileKind::isObject)
                .map(kind -> content(decoding, kind, record))
                .orElse(List.of());
        return decoding.element(
                tag, List.of(decoding.attribute("Id", record.int32(OniContainerLayout.RECORD_ID_AT))), "", content);
    }

    private static List<SourceElement> content(BinaryDecodingContext decoding, ProfileKind kind, ByteBlock record) {
        Field header = kind.table().children().get(0);
        Field body = kind.table().children().get(1);
        ByteBlock stored = record.from(OniContainerLayout.RECORD_BODY_AT);
        BinaryFieldDecoder plain = new BinaryFieldDecoder(decoding);
        BinaryFieldDecoder own = kind == ProfileKind.MELE
                ? new BinaryMeleeDecoder(decoding, body, stored)
                : new BinaryTrailingListDecoder(decoding);
        return List.of(plain.group(header, record.from(OniContainerLayout.RECORD_HEADER_AT)), own.group(body, stored));
    }
}
