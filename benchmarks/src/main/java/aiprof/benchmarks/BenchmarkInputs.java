package aiprof.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes large mods out of the sample game, in a temporary folder. */
final class BenchmarkInputs implements AutoCloseable {
    /** This many copies of the sample are about as large as the real game. */
    static final int GAME_COPIES = 40;

    private static final Pattern ID = Pattern.compile("(?<=<MeleeId>|<CombatId>| Id=\")\\d+");
    private static final int IDS_IN_A_COPY = 20;

    private static final int CLASS_COPIES = 225;
    private static final int CHARACTER_COPIES = 375;
    private static final Pattern CHARACTER_FLAGS = Pattern.compile("<Flags>[^<]*</Flags>(?=\\s*<Class>)");
    private static final Pattern HEALTH = Pattern.compile("(?<=<Health>|<AdditionalHealth>)-?\\d+");

    private final Path testData;
    private final Path folder;

    BenchmarkInputs(Path repository) throws IOException {
        folder = Files.createTempDirectory("aiprof-benchmarks").toRealPath();
        // A copy, so that the repository's own settings play no part.
        testData = folder.resolve("testdata");
        for (Path file : filesUnder(repository.resolve("testdata"))) {
            Path copy = folder.resolve(repository.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    static List<Path> filesUnder(Path top) throws IOException {
        try (Stream<Path> paths = Files.walk(top)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static Path guardIn(Path game) {
        return game.resolve("level0_Final/ONCCdock_guard.xml");
    }

    Path folder() {
        return folder;
    }

    Path testData(String name) {
        return testData.resolve(name);
    }

    Path sample() {
        return testData("dock-game/xml");
    }

    /** The sample game, renamed many times over. The lists, whose names are fixed, stay single. */
    Path game(int copies) throws IOException {
        Path game = folder.resolve("game-" + copies);
        for (Path file : Files.exists(game) ? List.<Path>of() : filesUnder(sample())) {
            String name = sample().relativize(file).toString();
            String text = Files.readString(file);
            write(game.resolve(name), text);
            for (int copy = 1; copy < copies && !renamed(name, copy).equals(name); copy++) {
                write(game.resolve(renamed(name, copy)), renamed(text, copy));
            }
        }
        return game;
    }

    /** The sample game, with each of its characters, combat profiles and melee profiles many times in its list. */
    Path longLists(int copies) throws IOException {
        Path game = folder.resolve("lists-" + copies);
        for (Path file : filesUnder(sample())) {
            String text = Files.readString(file);
            write(
                    game.resolve(sample().relativize(file)),
                    text.contains("<Objects>") ? lengthened(text, copies, BenchmarkInputs::withOtherIds) : text);
        }
        return game;
    }

    /**
     * The sample game with 900 classes, and 3,000 characters that use them. Each has some more health than in the sample.
     *
     * @param healthStep how much more each copy of a class has than the one before; with 0, the copies fight alike
     */
    Path manyCharacters(int addedHealth, int healthStep) throws IOException {
        Path game = folder.resolve("characters-" + addedHealth + "-" + healthStep);
        for (Path file : filesUnder(sample())) {
            String name = sample().relativize(file).toString();
            String text = withMoreHealth(Files.readString(file), addedHealth);
            write(
                    game.resolve(name),
                    name.endsWith("Character.xml")
                            ? lengthened(text, CHARACTER_COPIES, BenchmarkInputs::otherCharacters)
                            : text);
            for (int copy = 1; copy < CLASS_COPIES && name.contains("ONCC"); copy++) {
                write(game.resolve(renamed(name, copy)), withMoreHealth(text, copy * healthStep));
            }
        }
        return game;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    /** Names keep their length, since some fields have no room for more. */
    private static String renamed(String text, int copy) {
        String mark = Integer.toString(Character.MAX_RADIX * Character.MAX_RADIX + copy, Character.MAX_RADIX)
                .substring(1);
        return text.replace("dock_", "d" + mark + "x_")
                .replace("dk_", "k" + mark)
                .replace("DOCK", "D" + mark + "X")
                .replace("DKHV", "H" + mark + "X");
    }

    private static String withMoreHealth(String text, int added) {
        return HEALTH.matcher(text).replaceAll(health -> Integer.toString(Integer.parseInt(health.group()) + added));
    }

    private static String lengthened(String list, int copies, BiFunction<String, Integer, String> copier) {
        int start = list.indexOf("<Objects>") + "<Objects>".length();
        int end = list.indexOf("</Objects>");
        StringBuilder text = new StringBuilder(list.substring(0, end));
        for (int copy = 1; copy < copies; copy++) {
            text.append(copier.apply(list.substring(start, end), copy));
        }
        return text.append(list, end, list.length()).toString();
    }

    private static String withOtherIds(String objects, int copy) {
        return ID.matcher(spawnedLater(objects))
                .replaceAll(id -> Integer.toString(Integer.parseInt(id.group()) + copy * IDS_IN_A_COPY))
                .replace("</Name>", copy + "</Name>");
    }

    /** A level has one player, and room for few characters at its start. */
    private static String spawnedLater(String objects) {
        return CHARACTER_FLAGS.matcher(objects).replaceAll("<Flags>NotInitiallyPresent</Flags>");
    }

    private static String otherCharacters(String characters, int copy) {
        String own = spawnedLater(characters).replace(" Id=\"", " Id=\"" + copy).replace("</Name>", copy + "</Name>");
        return copy % CLASS_COPIES == 0
                ? own
                : own.replace("<Class>dock_", renamed("<Class>dock_", copy % CLASS_COPIES));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
