package aiprof.cli.command.validate;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.validators.fix.FileRewrite;
import aiprof.validators.fix.Fixer;
import aiprof.validators.policy.Project;
import aiprof.validators.runner.ValidationSession;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Computes a session's fixes, and then writes or shows them. Its messages go to standard error, so a report stays
 * parseable.
 */
final class FixOptionRunner {
    private final Terminal terminal;
    private final ValidationSession session;
    private final List<FileRewrite> rewrites;

    FixOptionRunner(Terminal terminal, ValidationSession session, boolean unsafe) {
        this.terminal = terminal;
        this.session = session;
        Fixer fixer = new Fixer(session, unsafe);
        this.rewrites = fixer.run();
        for (Path file : fixer.undecodable()) {
            terminal.err()
                    .println(ControlCharacterEscaper.of(
                            "Not fixing '" + file + "': it holds bytes that are not valid text, which would be lost."));
        }
    }

    /** Prints the fixes as a patch, and says whether there are any. */
    boolean show() {
        rewrites.forEach(rewrite -> UnifiedDiff.print(terminal, rewrite));
        terminal.out().flush();
        terminal.err().println(rewrites.isEmpty() ? "There is nothing to fix." : "Would make " + tally(rewrites) + ".");
        return !rewrites.isEmpty();
    }

    /** Writes every file that can be written, and says whether all could. The session then holds what is on disk. */
    boolean write(Project project) {
        List<FileRewrite> written = new ArrayList<>();
        for (FileRewrite rewrite : rewrites) {
            try {
                project.requireOutsideBase(rewrite.location());
                AtomicFile.replace(rewrite.location(), rewrite.original(), rewrite.text());
                written.add(rewrite);
            } catch (UsageException e) {
                terminal.complain(e);
            }
        }
        session.update(Map.of(), rewrites.stream().map(FileRewrite::location).collect(Collectors.toSet()));
        if (!written.isEmpty()) {
            terminal.err().println("Made " + tally(written) + ".");
        }
        terminal.err().flush();
        return written.size() == rewrites.size();
    }

    private static String tally(List<FileRewrite> files) {
        int fixes = files.stream().mapToInt(FileRewrite::fixes).sum();
        return fixes + (fixes == 1 ? " fix" : " fixes") + " in " + EnglishWords.count(files.size(), "file");
    }
}
