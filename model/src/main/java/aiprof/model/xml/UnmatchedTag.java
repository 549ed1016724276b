package aiprof.model.xml;

import aiprof.model.source.Origin;
import aiprof.model.source.Spelling;
import aiprof.model.source.TextEdit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the one slip behind an end tag that does not close the open element: a misspelt tag, or a lost one. */
final class UnmatchedTag {
    private static final Pattern END_TAG = Pattern.compile("\\s*(</([^<>\\s]+)\\s*>)");

    private final RepairedText copy;
    private final Indentation indentation;
    private final List<SyntaxError.OpenTag> open;
    private final String found;
    private final int start;
    private final int end;

    private UnmatchedTag(RepairedText copy, List<SyntaxError.OpenTag> open, Matcher tag) {
        this.copy = copy;
        this.indentation = new Indentation(copy.text());
        this.open = open;
        this.found = tag.group(2);
        this.start = tag.start(1);
        this.end = tag.end(1);
    }

    static Optional<SyntaxRepair> repair(SyntaxError error, RepairedText copy) {
        Matcher tag = END_TAG.matcher(copy.text())
                .region(error.tokenStart(), copy.text().length());
        if (error.open().isEmpty()
                || !tag.lookingAt()
                || tag.group(2).equals(error.open().get(0).name())) {
            return Optional.empty();
        }
        return Optional.of(new UnmatchedTag(copy, error.open(), tag).repair());
    }

    private SyntaxRepair repair() {
        SyntaxError.OpenTag innermost = open.get(0);
        OptionalInt firstHeld = indentation.firstHeldBy(start, innermost);
        if (firstHeld.isPresent()) {
            return unopened(firstHeld.getAsInt());
        }
        if (open.stream().anyMatch(outer -> outer.name().equals(found))) {
            return unclosedValue().orElseGet(() -> unclosedGroup(innermost));
        }
        Origin origin = copy.origin(start, end);
        boolean misspelt = Spelling.nearest(found, List.of(innermost.name())).isPresent();
        int depth = indentation.before(start);
        boolean linedUp = depth > 0 && depth == indentation.before(innermost.start());
        if (innermost.hasChildren() && !misspelt && !linedUp) {
            String message = "</" + found + "> closes nothing: there is no <" + found + "> before it.";
            return SyntaxRepair.mended(
                    origin, message, "Delete it, or add the opening tag.", new TextEdit(start, end, ""), copy, false);
        }
        String expected = "</" + innermost.name() + ">";
        String message = "<" + innermost.name() + "> is closed by </" + found + ">.";
        return SyntaxRepair.mended(
                origin, message, "Write " + expected + ".", new TextEdit(start, end, expected), copy, misspelt);
    }

    private SyntaxRepair unopened(int firstHeld) {
        String tag = "<" + found + ">";
        return SyntaxRepair.mended(
                        tagAt(firstHeld),
                        "The opening tag " + tag + " is missing before this line.",
                        "Add " + tag + ".",
                        lineBefore(firstHeld, indentation.line(tag, start)),
                        copy,
                        true)
                .alsoAt(copy.origin(start, end), "this closes nothing");
    }

    /** A value has no children, so an element with text, or with its own start tag, before the first one was left open. */
    private Optional<SyntaxRepair> unclosedValue() {
        String text = copy.text();
        Optional<SyntaxRepair> outermost = Optional.empty();
        for (int i = 0; !open.get(i).name().equals(found); i++) {
            SyntaxError.OpenTag tag = open.get(i);
            String opening = "<" + tag.name() + ">";
            int valueEnd = tag.end()
                    + text.substring(tag.end(), text.indexOf('<', tag.end()))
                            .stripTrailing()
                            .length();
            boolean lacksSlash = text.startsWith(opening, valueEnd);
            if (valueEnd > tag.end() || lacksSlash) {
                outermost = Optional.of(closed(tag, valueEnd, valueEnd + (lacksSlash ? opening.length() : 0), true));
            }
        }
        return outermost;
    }

    private SyntaxRepair unclosedGroup(SyntaxError.OpenTag tag) {
        boolean indented = indentation.before(tag.start())
                > Math.max(0, indentation.before(open.get(1).start()));
        int next = (indented ? indentation.firstOutdented(tag, start) : indentation.firstNamesake(tag, start))
                .orElse(start);
        if (copy.text().substring(tag.end(), next).isBlank()) {
            return closed(tag, tag.end(), tag.end(), indented);
        }
        String closing = "</" + tag.name() + ">";
        boolean startsLine = indentation.before(next) >= 0;
        return SyntaxRepair.mended(
                        tagAt(next),
                        "The closing tag " + closing + " is missing" + (indented ? " before this line." : "."),
                        "Add " + closing + ".",
                        startsLine
                                ? lineBefore(next, indentation.line(closing, tag.start()))
                                : new TextEdit(next, next, closing),
                        copy,
                        indented && startsLine)
                .alsoAt(copy.origin(tag.start(), tag.end()), "this is never closed");
    }

    private SyntaxRepair closed(SyntaxError.OpenTag tag, int from, int to, boolean plain) {
        String closing = "</" + tag.name() + ">";
        return SyntaxRepair.mended(
                copy.origin(tag.start(), tag.end()),
                "<" + tag.name() + "> is never closed.",
                "End it with " + closing + ".",
                new TextEdit(from, to, closing),
                copy,
                plain);
    }

    private TextEdit lineBefore(int tag, String line) {
        int lineStart = tag - indentation.before(tag);
        return new TextEdit(lineStart, lineStart, line);
    }

    private Origin tagAt(int offset) {
        return copy.origin(offset, copy.text().indexOf('>', offset) + 1);
    }
}
