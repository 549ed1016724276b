package aiprof.simulator.study.balance;

import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.simulator.setup.FighterResolver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A mod of edited copies of the sample game's files, held in memory. */
final class EditedGame {
    static final String CHARACTERS = "level1_Final/BINACJBOCharacter.xml";
    static final Workspace UNEDITED = Workspaces.overGame();
    static final FighterResolver ROSTER = new FighterResolver(UNEDITED);

    private final Map<String, String> files = new LinkedHashMap<>();

    /** Edits a file of level 0. */
    EditedGame set(String file, String values) {
        return edit("level0_Final/" + file, text -> TestData.withValues(text, values));
    }

    EditedGame character(String name, String values) {
        return edit(CHARACTERS, text -> TestData.withCharacterValues(text, name, values));
    }

    EditedGame edit(String path, UnaryOperator<String> edit) {
        return add(
                path,
                edit.apply(files.containsKey(path) ? files.get(path) : TestData.read(TestData.GAME_XML.resolve(path))));
    }

    EditedGame add(String path, String text) {
        files.put(path, text);
        return this;
    }

    Workspace workspace() {
        return Workspaces.overGame(files.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new));
    }

    Workspace workspace(List<InputFile> base) {
        return Workspace.of(
                files.entrySet().stream()
                        .map(file -> InputFile.inMemory(file.getKey(), file.getValue()))
                        .toList(),
                base);
    }

    BalanceChanges changes() {
        return changes(UNEDITED, workspace());
    }

    static BalanceChanges changes(Workspace before, Workspace after) {
        return BalanceChanges.of(ModDiff.of(before, after), ROSTER.fighter("player:regular"));
    }
}
