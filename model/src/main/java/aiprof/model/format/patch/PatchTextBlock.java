package aiprof.model.format.patch;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.Optional;

/**
 * The lines between two markers, such as {@code <xml>} and {@code </xml>}.
 *
 * @param content what the author meant it to hold, which is not what XmlTools reads where there is a problem
 */
record PatchTextBlock(SourceRange content, int lastLine, Optional<ReadProblem> problem) {
    static PatchTextBlock after(SourceFile file, int directiveLine, String tag) {
        return new Search(file, directiveLine, "<" + tag + ">", "</" + tag + ">").find();
    }

    private record Search(SourceFile file, int directiveLine, String opener, String closer) {
        PatchTextBlock find() {
            int start = file.lineEnd(directiveLine);
            int openerLine = 0;
            int line = directiveLine + 1;
            for (; line <= file.lineCount() && !PatchReader.isDirective(text(line)); line++) {
                if (openerLine == 0 && text(line).strip().startsWith(opener)) {
                    openerLine = line;
                    start = file.lineStart(line) + text(line).indexOf(opener) + opener.length();
                }
                if (text(line).strip().startsWith(closer) || text(line).strip().endsWith(closer)) {
                    SourceRange content = new SourceRange(
                            file,
                            start,
                            Math.max(start, file.lineStart(line) + text(line).indexOf(closer)));
                    int opened = openerLine;
                    return new PatchTextBlock(content, line, closerProblem(line).or(() -> openerProblem(opened)));
                }
            }
            String message =
                    (openerLine == 0 ? "This directive has no " + opener + " block" : "This block has no " + closer)
                            + swallowed(line - 1) + ".";
            SourceRange content = new SourceRange(file, start, openerLine == 0 ? start : file.lineEnd(line - 1));
            return new PatchTextBlock(content, line - 1, problem(Math.max(openerLine, directiveLine), message));
        }

        private Optional<ReadProblem> closerProblem(int line) {
            if (!text(line).startsWith(closer)) {
                return problem(
                        line,
                        closer + " is not at the start of its line, so the block does not end here" + swallowed(line)
                                + ".");
            }
            return lostContent(line, closer);
        }

        private Optional<ReadProblem> openerProblem(int line) {
            if (line == 0) {
                return Optional.empty();
            }
            return text(line).startsWith(opener)
                    ? lostContent(line, opener)
                    : problem(line, opener + " is indented, so XmlTools takes it for a part of the block.");
        }

        private Optional<ReadProblem> lostContent(int line, String marker) {
            String rest = text(line).substring(marker.length()).strip();
            return rest.isEmpty() || rest.startsWith("#") || (rest.startsWith("<!--") && rest.endsWith("-->"))
                    ? Optional.empty()
                    : problem(
                            line,
                            "XmlTools drops this whole line, so " + EnglishWords.quote(rest) + " after " + marker
                                    + " is silently lost.");
        }

        private String swallowed(int after) {
            for (int line = after + 1; line <= file.lineCount() && !text(line).startsWith(closer); line++) {
                if (PatchReader.isDirective(text(line))) {
                    return ", and it swallows the directive on line " + line;
                }
            }
            return "";
        }

        private Optional<ReadProblem> problem(int line, String message) {
            String help = "Put " + opener + " and " + closer + " each on a line of its own, with no indentation.";
            return Optional.of(
                    ReadProblem.of(ReadProblemKind.PATCH_BLOCK, PatchReader.lineOf(file, line), message, help));
        }

        private String text(int line) {
            return PatchReader.lineOf(file, line).text();
        }
    }
}
