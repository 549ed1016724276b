package aiprof.model.format.index;

import aiprof.model.format.binary.OniFile;
import aiprof.model.format.script.Script;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads an index. After its first line, a line with a level and a name begins each resource, and the lines that begin with a tab
 * hold its XML, which is parsed only when it is asked for.
 */
public final class BaseIndexReader {
    /** The message shown when a command needs an index with values. */
    public static final String NEEDS_VALUES =
            "The base is an index of names and ids alone. Give the game itself, or an index made with 'aiprof index --values'.";

    /** The name of an empty resource that marks an index without level objects. */
    public static final String NO_LEVEL_OBJECTS = "index:no-level-objects";

    /** The end of the first line of an index that has level objects. */
    static final String WITH_LEVELS = " levels";

    static final String MAGIC = "aiprof-index";
    static final int VERSION = 1;
    static final String WITH_VALUES = "values";
    static final String WITHOUT_VALUES = "names";
    static final String NO_LEVEL = "-";
    static final String END = "end";

    private static final int MOST_BYTES = 64 << 20;
    private static final Pattern FIRST_LINE = Pattern.compile("\uFEFF?" + MAGIC + " (\\d{1,9})(?: (\\w+))?.*");
    private static final Pattern RESOURCE_LINE = Pattern.compile("(-|\\d{1,3}) (.+)");

    private final Path file;
    private final String text;
    private int position;

    /**
     * One resource of the game.
     *
     * @param level -1 where it belongs to none
     * @param outline whether only the fields that name things are stored, or nothing at all
     */
    public record Item(String name, int level, boolean outline, String path, Supplier<String> xml) {
        public Resource resource() {
            if (name.startsWith(Script.RESOURCE_PREFIX)) {
                String text =
                        xml.get().lines().map(line -> line.substring(1) + "\n").collect(Collectors.joining());
                return Resource.without(Resource.Status.READ, name, SourceFile.ofText(path, text), List.of());
            }
            Resource stored = ProfileExtractor.read(name, IndexedXmlText.read(path, xml.get()));
            boolean damaged = stored.status() == Resource.Status.UNREADABLE
                    && !stored.problems().isEmpty();
            return outline && !damaged
                    ? new Resource(name, stored.file(), Resource.Status.OUTLINE, stored.instances(), List.of())
                    : stored;
        }

        /** An entry without values has no roots, so partial data is never mistaken for the whole resource. */
        public XmlDocument document() {
            return IndexedXmlText.read(path, outline ? "" : xml.get());
        }
    }

    private BaseIndexReader(Path file, String text) {
        this.file = file;
        this.text = text;
    }

    /** Throws a {@link UsageException} if the file is not an index or is incomplete. */
    public static List<Item> read(Path file) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
                throw notAnIndex(file);
            }
            return new BaseIndexReader(file, new String(Files.readAllBytes(file), StandardCharsets.UTF_8)).items();
        } catch (IOException e) {
            throw new UsageException(
                    "Cannot read " + EnglishWords.quote(file.toString()) + ". Check its permissions.", e);
        }
    }

    private List<Item> items() {
        String first = nextLine();
        boolean values = holdsValues(first);
        List<Item> items = new ArrayList<>();
        for (String line = nextLine(); !line.equals(END); line = nextLine()) {
            Matcher resource = RESOURCE_LINE.matcher(line);
            if (!resource.matches()) {
                String fault = line.isEmpty() && position == text.length()
                        ? "it has been cut short"
                        : "it has the line " + EnglishWords.quote(line);
                throw new UsageException("The index " + EnglishWords.quote(file.toString()) + " is damaged: " + fault
                        + ". Make it again with 'aiprof index'.");
            }
            items.add(item(OniFile.nameOf(resource.group(2)), resource.group(1), values));
        }
        if (!first.endsWith(WITH_LEVELS) && !items.isEmpty()) {
            items.add(new Item(NO_LEVEL_OBJECTS, items.get(0).level(), false, file.toString(), () -> ""));
        }
        return items;
    }

    private boolean holdsValues(String line) {
        Matcher first = FIRST_LINE.matcher(line);
        if (!first.matches()) {
            throw notAnIndex(file);
        }
        if (Integer.parseInt(first.group(1)) > VERSION) {
            throw new UsageException(
                    "The index " + EnglishWords.quote(file.toString()) + " has version " + first.group(1)
                            + ", and this aiprof reads up to " + VERSION + ". Update aiprof, or make the index again.");
        }
        return WITH_VALUES.equals(first.group(2));
    }

    private Item item(String name, String level, boolean values) {
        int start = position;
        while (text.startsWith("\t", position)) {
            position = endOfLine();
        }
        int end = position;
        boolean whole = name.startsWith(Script.RESOURCE_PREFIX)
                || (start < end && (values || IndexedFieldFilter.isWhole(name)));
        return new Item(
                name,
                level.equals(NO_LEVEL) ? -1 : Integer.parseInt(level),
                !whole,
                file.toString().replace('\\', '/') + "!/" + name,
                () -> text.substring(start, end));
    }

    private String nextLine() {
        int start = position;
        position = endOfLine();
        return text.substring(start, position).replace("\r", "").replace("\n", "");
    }

    private int endOfLine() {
        int lineFeed = text.indexOf('\n', position);
        return lineFeed < 0 ? text.length() : lineFeed + 1;
    }

    private static UsageException notAnIndex(Path file) {
        return new UsageException(
                EnglishWords.quote(file.toString())
                        + " cannot be a base game. Give the game's folder, a .dat file, a folder of extracted files, or a file that 'aiprof index' wrote.");
    }
}
