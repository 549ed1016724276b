package aiprof.cli.validate;

import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.validators.fix.Fixer;
import aiprof.validators.fix.Rewrite;
import aiprof.validators.review.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Computes a session's fixes, and then writes or shows them. Its messages go to standard error, so a report stays
 * parseable.
 */
final class FixRun {
    private final Terminal terminal;
    private final Session session;
    private final List<Rewrite> rewrites;

    FixRun(Terminal terminal, Session session, boolean unsafe) {
        this.terminal = terminal;
        this.session = session;
        Fixer fixer = new Fixer(session, unsafe);
        this.rewrites = fixer.run();
        for (Path file : fixer.undecodable()) {
            terminal.err()
                    .println(PlainText.of(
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
    boolean write() {
        List<Rewrite> written = new ArrayList<>();
        for (Rewrite rewrite : rewrites) {
            try {
                AtomicFile.replace(rewrite.location(), rewrite.original(), rewrite.text());
                written.add(rewrite);
            } catch (UsageException e) {
                terminal.complain(e);
            }
        }
        session.update(Map.of(), rewrites.stream().map(Rewrite::location).collect(Collectors.toSet()));
        if (!written.isEmpty()) {
            terminal.err().println("Made " + tally(written) + ".");
        }
        terminal.err().flush();
        return written.size() == rewrites.size();
    }

    private static String tally(List<Rewrite> files) {
        int fixes = files.stream().mapToInt(Rewrite::fixes).sum();
        return fixes + (fixes == 1 ? " fix" : " fixes") + " in " + Words.count(files.size(), "file");
    }
}
