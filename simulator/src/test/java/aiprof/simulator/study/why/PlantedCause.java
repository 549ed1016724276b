package aiprof.simulator.study.why;

import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InputFileFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A copy of the sample game with one edit, and the line that the edit is on. */
record PlantedCause(Workspace workspace, String place) {
    private static final List<InputFile> GAME = InputFileFinder.under(List.of(TestData.GAME_XML));

    /**
     * Makes edits of the form {@code FILE:ANCHOR:Tag=VALUE}: the first such element or attribute after the anchor, in
     * the file whose name holds FILE. The last edit is the cause.
     *
     * @param overGame whether the edited files are a mod over the game, or the whole game with no base to compare with
     */
    static PlantedCause of(String edits, boolean overGame) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        String place = "";
        for (String edit : edits.split("; ")) {
            String[] parts = edit.split("[:=]", -1);
            InputFile file = GAME.stream()
                    .filter(each -> each.path().contains(parts[0]))
                    .findFirst()
                    .orElseThrow();
            String text = texts.getOrDefault(nameOf(file), read(file));
            Matcher value = Pattern.compile("(?:<" + parts[2] + ">| " + parts[2] + "=\")([^<\"]*)")
                    .matcher(text);
            if (!value.find(text.indexOf(parts[1]))) {
                throw new IllegalArgumentException(edit);
            }
            String before = text.substring(0, value.start(1));
            texts.put(nameOf(file), before + parts[3] + text.substring(value.end(1)));
            place = nameOf(file) + ":" + before.lines().count();
        }
        for (InputFile file : overGame ? List.<InputFile>of() : GAME) {
            texts.putIfAbsent(nameOf(file), read(file));
        }
        List<InputFile> mod = texts.entrySet().stream()
                .map(file -> InputFile.inMemory(file.getKey(), file.getValue()))
                .toList();
        return new PlantedCause(Workspace.of(mod, overGame ? GAME : List.of()), place);
    }

    private static String nameOf(InputFile file) {
        return file.path().substring(file.path().lastIndexOf("level"));
    }

    private static String read(InputFile file) throws IOException {
        return Files.readString(Objects.requireNonNull(file.location())).replace("\uFEFF", "");
    }
}
