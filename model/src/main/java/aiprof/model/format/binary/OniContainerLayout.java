package aiprof.model.format.binary;

/** The layout that {@code .oni} and {@code .dat} files share. */
final class OniContainerLayout {
    static final long WINDOWS_CHECKSUM = 0x0003BCDF33DC271FL;
    static final long PLAYSTATION_CHECKSUM = 0x0003BA70A8D8AE11L;
    static final String LEVEL_VERSION = "VR31";
    static final String ONI_VERSION = "VR32";
    static final String ONIX_VERSION = "VR33";

    static final int HEADER_BYTES = 64;
    static final int VERSION_AT = 8;
    static final int SIZES_AT = 12;
    /** The sizes of the header and of the three kinds of descriptor, 16 bits each. */
    static final long SIZES = 0x0008_0010_0014_0040L;

    static final int INSTANCE_COUNT_AT = 20;
    static final int DATA_TABLE_AT = 32;
    static final int NAME_TABLE_AT = 40;
    static final int RAW_TABLE_AT = 48;

    static final int DESCRIPTOR_BYTES = 20;
    static final int DATA_OFFSET_AT = 4;
    static final int NAME_OFFSET_AT = 8;
    static final int DATA_SIZE_AT = 12;
    static final int FLAGS_AT = 16;
    static final int UNNAMED = 1;
    static final int PLACEHOLDER = 2;

    /** The prefix of each body, included in its size: a link to itself and a level number. */
    static final int PREAMBLE_BYTES = 8;

    static final String BULK_TAG = "BINA";
    static final int BULK_OFFSET_AT = 4;

    static final String COLLECTION_TAG = "OBJC";
    static final int COLLECTION_VERSION = 39;
    static final int COLLECTION_VERSION_AT = 8;
    static final int FIRST_RECORD_AT = 12;
    static final int RECORD_TAG_AT = 4;
    static final int RECORD_ID_AT = 8;
    static final int RECORD_HEADER_AT = 12;
    static final int RECORD_BODY_AT = 40;

    static final int MOVE_COUNT_AT = 200;
    static final int MOVE_BYTES = 16;
    static final int MOVE_CATEGORY_AT = 3;

    /** The stored jumps of a patrol: to its first point, and to the point whose index follows. */
    static final int LOOP_CODE = 6;

    static final int LOOP_FROM_CODE = 16;

    private OniContainerLayout() {}
}
