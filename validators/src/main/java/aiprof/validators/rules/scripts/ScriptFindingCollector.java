package aiprof.validators.rules.scripts;

import aiprof.model.field.Located;
import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.format.script.ScriptSyntaxError;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.TextEdit;
import aiprof.model.workspace.ScriptFolder;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValueFormatter;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects one rule's findings in one script folder. */
final class ScriptFindingCollector {
    /** Bounds the time that a file of nothing but wrong names can take. */
    private static final int MOST_SUGGESTIONS = 200;

    private static final int MOST_FILES_NAMED = 3;

    private final ScriptFolder folder;
    private final FindingCollector collector;
    private final Set<String> listedReasons = new HashSet<>();
    private int suggestions;

    ScriptFindingCollector(ScriptFolder folder, FindingCollector collector) {
        this.folder = folder;
        this.collector = collector;
    }

    ScriptFolder folder() {
        return folder;
    }

    LevelScriptProgram program() {
        return folder.program();
    }

    Located at(SourceRange range) {
        return folder.at(range);
    }

    FindingBuilder error(SourceRange range, String message, Object... arguments) {
        return collector.error(at(range), message, arguments);
    }

    FindingBuilder warning(SourceRange range, String message, Object... arguments) {
        return collector.warning(at(range), message, arguments);
    }

    FindingBuilder note(SourceRange range, String message, Object... arguments) {
        return collector.note(at(range), message, arguments);
    }

    void notChecked(SourceRange range, String reason, Object... arguments) {
        if (listedReasons.add(reason)) {
            collector.notChecked(at(range), reason, arguments);
        }
    }

    /** Lists a name that may be defined in scripts of the level that were not supplied. */
    void mayBeInOtherScripts(SourceRange name) {
        notChecked(
                name,
                "Functions and variables that the scripts in %s use but do not define. The level has other scripts: give the game with --base.",
                EnglishWords.quote(folder.name()));
    }

    /** An error at which the game stops loading, with the files that it takes down. */
    FindingBuilder loadError(SourceRange range, String message, Object... arguments) {
        List<String> later = folder.scriptsAfter(folder.entryOf(range).script()).stream()
                .map(Script::fileName)
                .toList();
        return error(
                range,
                MessageValueFormatter.fill(message, arguments) + " The game loads nothing more of this file"
                        + (later.isEmpty()
                                ? "."
                                : ", and nothing of " + EnglishWords.shortList(later, "or", MOST_FILES_NAMED) + "."));
    }

    /** Reports the mistakes of one kind that the parser found in the mod's scripts. */
    void reportSyntax(ScriptSyntaxError.Kind kind) {
        for (Script script : folder.modScripts()) {
            script.mistakes().stream().filter(mistake -> mistake.kind() == kind).forEach(this::report);
        }
    }

    private void report(ScriptSyntaxError mistake) {
        FindingBuilder finding = mistake.stopsLoad()
                ? loadError(mistake.range(), mistake.message())
                : error(mistake.range(), mistake.message());
        finding.help(mistake.help()).fix(mistake.fix());
        if (mistake.related() != null) {
            finding.alsoAt(at(mistake.related().origin()), mistake.related().text());
        }
    }

    /** The only candidate that is near a typed name. */
    Optional<String> nearest(String typed, Supplier<Collection<String>> candidates) {
        return ++suggestions > MOST_SUGGESTIONS
                ? Optional.empty()
                : SpellingSuggester.onlyNearest(typed, candidates.get());
    }

    /** Offers the name that was probably meant, or else gives the other help. Only a change of letter case is safe to apply. */
    static void suggest(FindingBuilder finding, SourceRange typed, Optional<String> meant, String otherwise) {
        finding.help(meant.map(SpellingSuggester::didYouMean).orElse(otherwise));
        meant.ifPresent(name -> {
            boolean quoted = typed.text().startsWith("\"") || !(Script.isPlainName(name) || name.matches("[a-z]+"));
            String text = quoted ? '"' + name + '"' : name;
            finding.fix(replacement(typed, text, text.equalsIgnoreCase(typed.text())));
        });
    }

    static Fix replacement(SourceRange range, String text, boolean safe) {
        return new Fix("Write " + text, safe, range.file(), List.of(TextEdit.replace(range, text)));
    }

    /** The names of the level's and the game's functions, or of their variables. */
    List<String> names(boolean callable) {
        return program().symbols().stream()
                .filter(symbol -> symbol.isCallable() == callable)
                .map(ScriptSymbol::name)
                .distinct()
                .toList();
    }
}
