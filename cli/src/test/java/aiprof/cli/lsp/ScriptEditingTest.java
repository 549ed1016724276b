package aiprof.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ScriptEditingTest {
    @Test
    void findsCompletesExplainsAndFollows(@TempDir Path folder) throws Exception {
        Path mod = TestData.copy(TestData.LEVEL.resolve("xml"), folder.resolve("mod"));
        Path script =
                TestData.copy(TestData.LEVEL.resolve("bsl"), mod.resolve("bsl")).resolve("dock_night/dock_boss.bsl");
        Path consoles = mod.resolve("level2_Final/BINACJBOConsole.xml");
        Editor editor = new Editor(List.of(mod));
        editor.open(script, Files.readString(script));
        editor.open(consoles, Files.readString(consoles));

        assertThat(hover(editor, script, "chr_tele")).contains("Moves a character to a flag", "FlagId");
        assertThat(hover(editor, script, "chr_teleport harb")).contains("character harbour");
        assertThat(definition(editor, script, "fork sec").getRange().getStart().getLine())
                .isEqualTo(16);
        assertThat(definition(editor, script, "harbour_boss 11").getUri()).endsWith("BINACJBOFlag.xml");
        assertThat(definition(editor, script, "boss\", na")
                        .getRange()
                        .getStart()
                        .getLine())
                .isEqualTo(2);
        assertThat(definition(editor, consoles, "call_bo").getUri()).endsWith("dock_main.bsl");

        editor.replace(script, "timer_stop", "timer_st");
        assertThat(editor.diagnostics(script, "unknown-function")).hasSize(1);
        assertThat(completions(editor, script, "timer_st")).contains("timer_stop", "guard_down", "name", "sleep");
        editor.replace(script, "timer_st", "ai2_dopath clerk ");
        assertThat(completions(editor, script, "ai2_dopath clerk ")).hasSize(4).contains("clerk_leaves");
        editor.replace(script, "ai2_dopath clerk ", "ai2_setalert(");
        assertThat(completions(editor, script, "ai2_setalert(")).contains("\"clerk\"", "name");
        editor.replace(script, "ai2_setalert(", "ai2_setalert(name, \"me");
        assertThat(completions(editor, script, "(name, \"me"))
                .containsExactly("lull", "low", "medium", "high", "combat");
        assertThat(editor.messages).isEmpty();
        assertThat(editor.quit()).isZero();
    }

    private static String hover(Editor editor, Path file, String after) {
        return editor.server
                .getTextDocumentService()
                .hover(new HoverParams(Editor.id(file), editor.after(file, after)))
                .join()
                .getContents()
                .getRight()
                .getValue();
    }

    private static Location definition(Editor editor, Path file, String after) {
        return editor.server
                .getTextDocumentService()
                .definition(new DefinitionParams(Editor.id(file), editor.after(file, after)))
                .join()
                .getLeft()
                .get(0);
    }

    private static List<String> completions(Editor editor, Path file, String after) {
        List<CompletionItem> items = editor.server
                .getTextDocumentService()
                .completion(new CompletionParams(Editor.id(file), editor.after(file, after)))
                .join()
                .getLeft();
        return items.stream()
                .map(item -> item.getTextEdit().getLeft().getNewText())
                .toList();
    }
}
