package aiprof.model.binary;

import aiprof.model.source.Words;

/** The table of contents of an {@code .oni} or {@code .dat} file. */
final class Container {
    /** Four times the longest name that OniSplit can read. */
    private static final int LONGEST_NAME = 256;

    private final Block header;
    private final Block descriptors;
    private final Block names;
    private final Region data;

    Container(Region file, String version) {
        header = file.read(0, Math.min(file.size(), Format.HEADER_BYTES), "the header");
        requireVersion(version);
        descriptors = file.read(
                Format.HEADER_BYTES,
                (long) header.int32(Format.INSTANCE_COUNT_AT) * Format.DESCRIPTOR_BYTES,
                "the list of instances");
        names = file.read(
                header.int32(Format.NAME_TABLE_AT),
                header.int32(Format.NAME_TABLE_AT + Integer.BYTES),
                "the table of names");
        data = file.from(header.int32(Format.DATA_TABLE_AT));
    }

    int count() {
        return descriptors.length() / Format.DESCRIPTOR_BYTES;
    }

    /** Like OniSplit, this takes any unknown checksum for the Mac's. */
    boolean isWindows() {
        return checksum() == Format.WINDOWS_CHECKSUM;
    }

    /**
     * The raw table of an {@code .oni}. Its end is checked here, to detect truncation in data that aiprof never reads.
     */
    Region rawTable(Region file) {
        int offset = header.int32(Format.RAW_TABLE_AT);
        int size = header.int32(Format.RAW_TABLE_AT + Integer.BYTES);
        if (size != 0) {
            file.requireInside(offset, size, "the raw data");
        }
        return file.from(offset);
    }

    String tag(int index) {
        return descriptors.tag(index * Format.DESCRIPTOR_BYTES);
    }

    boolean isNamed(int index) {
        return (field(index, Format.FLAGS_AT) & Format.UNNAMED) == 0;
    }

    /** False for a placeholder, which refers to an instance in another file. */
    boolean hasBody(int index) {
        return (field(index, Format.FLAGS_AT) & Format.PLACEHOLDER) == 0
                && field(index, Format.DATA_SIZE_AT) != 0
                && field(index, Format.DATA_OFFSET_AT) != 0;
    }

    String name(int index) {
        int offset = field(index, Format.NAME_OFFSET_AT);
        return names.text(offset, Math.min(LONGEST_NAME, names.length() - offset));
    }

    /** The declared size may include padding beyond the end of the file. */
    Block body(int index) {
        long offset = field(index, Format.DATA_OFFSET_AT);
        long stated = (long) field(index, Format.DATA_SIZE_AT) - Format.PREAMBLE_BYTES;
        return data.read(offset, Math.min(stated, data.size() - offset), "the data of its " + printable(tag(index)));
    }

    /** Makes a tag from a possibly damaged file safe to print in a message. */
    static String printable(String tag) {
        return tag.replaceAll("[^ -~]", "?");
    }

    private int field(int index, int offset) {
        return descriptors.int32(index * Format.DESCRIPTOR_BYTES + offset);
    }

    private long checksum() {
        return header.unsigned(0, Long.BYTES);
    }

    private void requireVersion(String wanted) {
        String start = header.text(0, header.length()).replace("\uFEFF", "").strip();
        if (start.startsWith("<")) {
            throw BinaryFault.unsupported(
                    "This file holds XML or HTML, not Oni's binary data.",
                    "Give XML the extension .xml, or download the file again.");
        }
        if (start.startsWith("version https://git-lfs")) {
            throw BinaryFault.unsupported(
                    "This file is only a Git LFS pointer to the real one.", "Run 'git lfs pull'.");
        }
        if (header.length() < Format.HEADER_BYTES) {
            throw BinaryFault.damaged("it has " + Words.count(header.length(), "byte") + ", too few for its header");
        }
        String version = header.tag(Format.VERSION_AT);
        if (checksum() == Format.PLAYSTATION_CHECKSUM || version.equals(Format.ONIX_VERSION)) {
            String platform = checksum() == Format.PLAYSTATION_CHECKSUM ? "the PlayStation 2" : "OniX";
            throw BinaryFault.unsupported(
                    "This file is for " + platform + ", whose format aiprof cannot read.",
                    "Use the files of the Windows or Mac game.");
        }
        if (!version.equals(Format.LEVEL_VERSION) && !version.equals(Format.ONI_VERSION)) {
            throw BinaryFault.damaged("it does not begin as Oni's binary files do");
        }
        if (!version.equals(wanted)) {
            String extension = version.equals(Format.LEVEL_VERSION) ? ".dat" : ".oni";
            throw BinaryFault.unsupported(
                    "This is a " + extension + " file under another name.", "Give it the extension " + extension + ".");
        }
    }
}
