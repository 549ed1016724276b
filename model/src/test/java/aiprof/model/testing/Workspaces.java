package aiprof.model.testing;

import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InputFileFinder;
import java.util.List;
import java.util.stream.IntStream;

/** Workspaces for tests. */
public final class Workspaces {
    private static final Workspace GAME = Workspace.load(List.of(TestData.GAME_XML), List.of());

    private Workspaces() {}

    /** The sample game, as the mod. */
    public static Workspace game() {
        return GAME;
    }

    /** The invented weapons, with reload animations for every class, over the sample game. */
    public static Workspace armoury() {
        return Armoury.MOD;
    }

    /** A mod of files in memory, given as a path and then its text, over no base. */
    public static Workspace of(String... pathsAndTexts) {
        return Workspace.of(files(pathsAndTexts), List.of());
    }

    /** A mod of files in memory, over the sample game. */
    public static Workspace overGame(String... pathsAndTexts) {
        return Workspace.of(files(pathsAndTexts), InputFileFinder.under(List.of(TestData.GAME_XML)));
    }

    /** Loaded only if a test asks for it. */
    private static final class Armoury {
        static final Workspace MOD =
                Workspace.load(List.of(TestData.ARMOURY.resolve("xml")), List.of(TestData.GAME_XML));
    }

    private static List<InputFile> files(String... pathsAndTexts) {
        return IntStream.range(0, pathsAndTexts.length / 2)
                .mapToObj(i -> InputFile.inMemory(pathsAndTexts[2 * i], pathsAndTexts[2 * i + 1]))
                .toList();
    }
}
