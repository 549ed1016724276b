package aiprof.model.format.binary;

import aiprof.model.source.EnglishWords;

/** The table of contents of an {@code .oni} or {@code .dat} file. */
final class OniContainerHeader {
    /** Four times the longest name that OniSplit can read. */
    private static final int LONGEST_NAME = 256;

    private final ByteBlock header;
    private final ByteBlock descriptors;
    private final ByteBlock names;
    private final FileRegion data;

    OniContainerHeader(FileRegion file, String version) {
        header = file.read(0, Math.min(file.size(), OniContainerLayout.HEADER_BYTES), "the header");
        requireVersion(version);
        descriptors = file.read(
                OniContainerLayout.HEADER_BYTES,
                (long) header.int32(OniContainerLayout.INSTANCE_COUNT_AT) * OniContainerLayout.DESCRIPTOR_BYTES,
                "the list of instances");
        names = file.read(
                header.int32(OniContainerLayout.NAME_TABLE_AT),
                header.int32(OniContainerLayout.NAME_TABLE_AT + Integer.BYTES),
                "the table of names");
        data = file.from(header.int32(OniContainerLayout.DATA_TABLE_AT));
    }

    int count() {
        return descriptors.length() / OniContainerLayout.DESCRIPTOR_BYTES;
    }

    /** Like OniSplit, this takes any unknown checksum for the Mac's. */
    boolean isWindows() {
        return checksum() == OniContainerLayout.WINDOWS_CHECKSUM;
    }

    /**
     * The raw table of an {@code .oni}. Its end is checked here, to detect truncation in data that aiprof never reads.
     */
    FileRegion rawTable(FileRegion file) {
        int offset = header.int32(OniContainerLayout.RAW_TABLE_AT);
        int size = header.int32(OniContainerLayout.RAW_TABLE_AT + Integer.BYTES);
        if (size != 0) {
            file.requireInside(offset, size, "the raw data");
        }
        return file.from(offset);
    }

    String tag(int index) {
        return descriptors.tag(index * OniContainerLayout.DESCRIPTOR_BYTES);
    }

    boolean isNamed(int index) {
        return (field(index, OniContainerLayout.FLAGS_AT) & OniContainerLayout.UNNAMED) == 0;
    }

    /** False for a placeholder, which refers to an instance in another file. */
    boolean hasBody(int index) {
        return (field(index, OniContainerLayout.FLAGS_AT) & OniContainerLayout.PLACEHOLDER) == 0
                && field(index, OniContainerLayout.DATA_SIZE_AT) != 0
                && field(index, OniContainerLayout.DATA_OFFSET_AT) != 0;
    }

    String name(int index) {
        int offset = field(index, OniContainerLayout.NAME_OFFSET_AT);
        return names.text(offset, Math.min(LONGEST_NAME, names.length() - offset));
    }

    /** The declared size may include padding beyond the end of the file. */
    ByteBlock body(int index) {
        long offset = field(index, OniContainerLayout.DATA_OFFSET_AT);
        long stated = (long) field(index, OniContainerLayout.DATA_SIZE_AT) - OniContainerLayout.PREAMBLE_BYTES;
        return data.read(offset, Math.min(stated, data.size() - offset), "the data of its " + printable(tag(index)));
    }

    /** Makes a tag from a possibly damaged file safe to print in a message. */
    static String printable(String tag) {
        return tag.replaceAll("[^ -~]", "?");
    }

    private int field(int index, int offset) {
        return descriptors.int32(index * OniContainerLayout.DESCRIPTOR_BYTES + offset);
    }

    private long checksum() {
        return header.unsigned(0, Long.BYTES);
    }

    private void requireVersion(String wanted) {
        String start = header.text(0, header.length()).replace("\uFEFF", "").strip();
        if (start.startsWith("<")) {
            throw BinaryFormatException.unsupported(
                    "This file holds XML or HTML, not Oni's binary data.",
                    "Give XML the extension .xml, or download the file again.");
        }
        if (start.startsWith("version https://git-lfs")) {
            throw BinaryFormatException.unsupported(
                    "This file is only a Git LFS pointer to the real one.", "Run 'git lfs pull'.");
        }
        if (header.length() < OniContainerLayout.HEADER_BYTES) {
            throw BinaryFormatException.damaged(
                    "it has " + EnglishWords.count(header.length(), "byte") + ", too few for its header");
        }
        String version = header.tag(OniContainerLayout.VERSION_AT);
        if (checksum() == OniContainerLayout.PLAYSTATION_CHECKSUM || version.equals(OniContainerLayout.ONIX_VERSION)) {
            String platform = checksum() == OniContainerLayout.PLAYSTATION_CHECKSUM ? "the PlayStation 2" : "OniX";
            throw BinaryFormatException.unsupported(
                    "This file is for " + platform + ", whose format aiprof cannot read.",
                    "Use the files of the Windows or Mac game.");
        }
        if (!version.equals(OniContainerLayout.LEVEL_VERSION) && !version.equals(OniContainerLayout.ONI_VERSION)) {
            throw BinaryFormatException.damaged("it does not begin as Oni's binary files do");
        }
        if (!version.equals(wanted)) {
            String extension = version.equals(OniContainerLayout.LEVEL_VERSION) ? ".dat" : ".oni";
            throw BinaryFormatException.unsupported(
                    "This is a " + extension + " file under another name.", "Give it the extension " + extension + ".");
        }
    }
}
