package aiprof.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes large mods out of the sample game, in a temporary folder. */
final class BenchmarkInputs implements AutoCloseable {
    /** This many copies of the sample are about as large as the real game. */
    static final int GAME_COPIES = 40;

    private static final Pattern ID = Pattern.compile("(?<=<MeleeId>|<CombatId>| Id=\")\\d+");
    private static final int IDS_IN_A_COPY = 20;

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
                    text.contains("<Objects>") ? lengthened(text, copies) : text);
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

    private static String lengthened(String list, int copies) {
        int start = list.indexOf("<Objects>") + "<Objects>".length();
        int end = list.indexOf("</Objects>");
        StringBuilder text = new StringBuilder(list.substring(0, start));
        for (int copy = 0; copy < copies; copy++) {
            int shift = copy * IDS_IN_A_COPY;
            text.append(ID.matcher(list.substring(start, end))
                    .replaceAll(id -> Integer.toString(Integer.parseInt(id.group()) + shift)));
        }
        return text.append(list, end, list.length()).toString();
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
