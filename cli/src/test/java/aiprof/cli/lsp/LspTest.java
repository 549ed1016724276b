package aiprof.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LspTest {
    private static final String SIGHT = "peripheral-beyond-central";

    @TempDir
    Path folder;

    Path game;
    Path guard;

    @BeforeEach
    void copyTheGame() {
        game = TestData.copy(TestData.GAME_XML, folder.resolve("my mod"));
        guard = game.resolve("level0_Final/ONCCdock_guard.xml");
    }

    @Test
    void findsFixesExplainsCompletesAndFollows() throws Exception {
        Editor editor = new Editor(List.of(game));
        TextDocumentService documents = editor.server.getTextDocumentService();
        editor.open(guard, read(guard).replace("<CentralDistance>", "<!-- Wächter 鬼 🥋 --><CentralDistance>"));

        editor.replace(guard, "<CentralDistance>300", "<CentralDistance>300,5");
        Diagnostic comma = editor.diagnostics(guard, "bad-number").get(0);
        assertThat(comma.getRange().getEnd()).isEqualTo(editor.after(guard, "300,5"));

        apply(editor, comma, "Write 300.5");
        assertThat(editor.text(guard)).contains("🥋 --><CentralDistance>300.5</CentralDistance>");
        assertThat(editor.diagnostics(guard, "bad-number")).isEmpty();

        assertThat(documents
                        .hover(new HoverParams(Editor.id(guard), editor.after(guard, "<CentralDistance>30")))
                        .join()
                        .getContents()
                        .getRight()
                        .getValue())
                .contains("VisionConstants/CentralDistance", "300.5 is 30.05 m");

        editor.replace(guard, "TRACdock_animations</Animations>", "TRACdock_h");
        CompletionItem heavy = documents
                .completion(new CompletionParams(Editor.id(guard), editor.after(guard, "TRACdock_h")))
                .join()
                .getLeft()
                .stream()
                .filter(item -> item.getLabel().contains("heavy"))
                .findFirst()
                .orElseThrow();
        editor.edit(
                guard,
                heavy.getTextEdit().getLeft().getRange(),
                heavy.getTextEdit().getLeft().getNewText() + "</Animations>");

        Location target = documents
                .definition(new DefinitionParams(Editor.id(guard), editor.after(guard, "TRACdock_h")))
                .join()
                .getLeft()
                .get(0);
        assertThat(target.getUri())
                .isEqualTo(Editor.id(guard.resolveSibling("TRACdock_heavy_animations.xml"))
                        .getUri());
        assertThat(editor.messages).isEmpty();
        assertThat(editor.quit()).isZero();
    }

    @Test
    void anUnsavedEditShowsInOtherFilesUntilItIsDropped() throws Exception {
        Path melee = guard.resolveSibling("BINACJBOMelee Profile.xml");
        Path characters = game.resolve("level1_Final/BINACJBOCharacter.xml");
        Editor editor = new Editor(List.of(game));
        editor.open(melee, read(melee));

        editor.replace(melee, "<MeleeId>11<", "<MeleeId>99<");
        assertThat(editor.diagnostics(characters, "missing-profile")).isNotEmpty();

        editor.server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(Editor.id(melee)));
        assertThat(editor.diagnostics(characters, "missing-profile")).isEmpty();
        assertThat(editor.vanish()).isOne();
    }

    @Test
    void silencesAFindingInAFileOutsideAnyFolder() throws Exception {
        Editor editor = new Editor(List.of());
        editor.open(guard, read(guard).replaceFirst("<PeripheralDistance>\\d+", "<PeripheralDistance>900"));

        apply(editor, editor.diagnostics(guard, SIGHT).get(0), "Silence " + SIGHT + " here");

        assertThat(editor.text(guard))
                .containsPattern("\r\n( +)<!-- aiprof: ignore " + SIGHT + " -->\r\n\\1<PeripheralDistance>");
        assertThat(editor.diagnostics(guard, SIGHT)).isEmpty();
        assertThat(editor.quit()).isZero();
    }

    @Test
    void theNearestSettingsApplyAndAMistakeInThemIsSaidOnce() throws Exception {
        Files.writeString(game.resolve("aiprof.toml"), "base = 'nowhere'");
        Editor editor = new Editor(List.of(folder));
        editor.open(guard, read(guard));
        for (String typed : List.of("1", "2")) {
            editor.replace(guard, "<PeripheralDistance>", "<PeripheralDistance>" + typed);
            assertThat(editor.diagnostics(guard, SIGHT)).isEmpty();
        }
        assertThat(editor.messages).singleElement().asString().contains("nowhere");

        save(editor, game.resolve("aiprof.toml"), "rules." + SIGHT + " = 'note'");
        assertThat(editor.diagnostics(guard, SIGHT))
                .singleElement()
                .extracting(Diagnostic::getSeverity)
                .isEqualTo(DiagnosticSeverity.Information);
        assertThat(editor.quit()).isZero();
    }

    @Test
    void checksANewFileBeforeItIsSaved() throws Exception {
        Path draft = guard.resolveSibling("ONCCdraft.xml");
        Editor editor = new Editor(List.of(game));
        editor.open(draft, "<CentralDistance>300</CentralDistance><PeripheralDistance>20</PeripheralDistance>");

        editor.replace(draft, ">20<", ">2000<");
        assertThat(editor.diagnostics(draft, SIGHT)).hasSize(1);

        editor.server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(Editor.id(draft)));
        assertThat(editor.diagnostics(draft, SIGHT)).isEmpty();
        assertThat(editor.quit()).isZero();
    }

    @Test
    void followsTheDiskAndTheSettings() throws Exception {
        Editor editor = new Editor(List.of(game));
        assertThat(editor.diagnostics(guard, SIGHT)).isEmpty();

        save(editor, guard, read(guard).replaceFirst("<PeripheralDistance>\\d+", "<PeripheralDistance>900"));
        save(editor, game.resolve("aiprof.toml"), "ignor = []");
        assertThat(editor.diagnostics(guard, SIGHT)).hasSize(1);
        assertThat(editor.messages).singleElement().asString().contains("Did you mean 'ignore'?");

        save(editor, game.resolve("aiprof.toml"), "ignore = ['" + SIGHT + "']");
        assertThat(editor.diagnostics(guard, SIGHT)).isEmpty();
        assertThat(editor.quit()).isZero();
    }

    private void apply(Editor editor, Diagnostic diagnostic, String title) {
        CodeActionParams request = new CodeActionParams(
                Editor.id(guard), diagnostic.getRange(), new CodeActionContext(List.of(diagnostic)));
        CodeAction action = editor.server.getTextDocumentService().codeAction(request).join().stream()
                .map(Either::getRight)
                .filter(offered -> offered.getTitle().equals(title))
                .findFirst()
                .orElseThrow();
        TextEdit edit = action.getEdit()
                .getChanges()
                .getOrDefault(Editor.id(guard).getUri(), List.of())
                .get(0);
        editor.edit(guard, edit.getRange(), edit.getNewText());
    }

    private static void save(Editor editor, Path file, String text) throws IOException {
        Files.writeString(file, text);
        editor.server
                .getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                        List.of(new FileEvent(Editor.id(file).getUri(), FileChangeType.Changed))));
    }

    /** As an editor on Windows has it, without the byte-order mark. */
    private static String read(Path file) {
        return TestData.read(file).substring(1).replaceAll("\\R", "\r\n");
    }
}
