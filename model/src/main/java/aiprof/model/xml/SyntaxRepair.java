package aiprof.model.xml;

import aiprof.model.source.Fix;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.source.TextEdit;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A syntax error in a modder's words.
 *
 * @param edit what lets the parser go on; null where there is no telling what was meant
 */
record SyntaxRepair(Problem problem, @Nullable TextEdit edit) {
    private static final String REJECTED = " OniSplit rejects the file.";
    private static final Pattern CLOSING_TAG = Pattern.compile("\\s*(</([^<>\\s]+)\\s*>)");
    private static final Pattern BARE_AMPERSAND = Pattern.compile("&(?!(?:amp|lt|gt|quot|apos|#\\d+|#x\\p{XDigit}+);)");
    private static final Pattern LATE_DECLARATION = Pattern.compile("(\\s+)<\\?xml\\s");

    static SyntaxRepair of(SyntaxError error, RepairedText copy) {
        return Stream.<Supplier<Optional<SyntaxRepair>>>of(
                        () -> lateDeclaration(copy),
                        () -> closingTag(error, copy),
                        () -> dashesInComment(error, copy),
                        () -> bareAmpersand(error, copy))
                .map(Supplier::get)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseGet(() -> beyondRepair(error, copy));
    }

    private static Optional<SyntaxRepair> lateDeclaration(RepairedText copy) {
        Matcher late = LATE_DECLARATION.matcher(copy.text());
        if (!late.lookingAt()) {
            return Optional.empty();
        }
        Origin origin = copy.origin(late.end(1), late.end() - 1);
        String message = "There is blank space before the XML declaration." + REJECTED;
        return mended(origin, message, "Delete everything before <?xml.", new TextEdit(0, late.end(1), ""), copy, true);
    }

    private static Optional<SyntaxRepair> closingTag(SyntaxError error, RepairedText copy) {
        Matcher tag = CLOSING_TAG
                .matcher(copy.text())
                .region(error.tokenStart(), copy.text().length());
        if (error.open().isEmpty()
                || !tag.lookingAt()
                || tag.group(2).equals(error.open().get(0).name())) {
            return Optional.empty();
        }
        SyntaxError.OpenTag open = error.open().get(0);
        String found = tag.group(2);
        String expected = "</" + open.name() + ">";
        boolean closesOuter =
                error.open().stream().anyMatch(outer -> outer.name().equals(found));
        if (closesOuter) {
            return unclosed(error, found, tag.start(1), copy);
        }
        Origin origin = copy.origin(tag.start(1), tag.end(1));
        boolean misspelt = Spelling.nearest(found, List.of(open.name())).isPresent();
        if (open.hasChildren() && !misspelt) {
            String message = "</" + found + "> closes nothing: there is no <" + found + "> before it." + REJECTED;
            TextEdit delete = new TextEdit(tag.start(1), tag.end(1), "");
            return mended(origin, message, "Delete it, or add the opening tag.", delete, copy, false);
        }
        String message = "<" + open.name() + "> is closed by </" + found + ">." + REJECTED;
        return mended(
                origin,
                message,
                "Write " + expected + ".",
                new TextEdit(tag.start(1), tag.end(1), expected),
                copy,
                misspelt);
    }

    /** An element with text before its first child is the one that was left open: a value has no children. */
    private static Optional<SyntaxRepair> unclosed(SyntaxError error, String found, int foundAt, RepairedText copy) {
        String text = copy.text();
        SyntaxError.OpenTag culprit = error.open().get(0);
        int insertAt = foundAt;
        for (SyntaxError.OpenTag open : error.open()) {
            if (open.name().equals(found)) {
                break;
            }
            String value = text.substring(open.end(), text.indexOf('<', open.end()));
            if (!value.isBlank()) {
                culprit = open;
                insertAt = open.end() + value.stripTrailing().length();
            }
        }
        String closing = "</" + culprit.name() + ">";
        String opening = "<" + culprit.name() + ">";
        TextEdit edit =
                new TextEdit(insertAt, insertAt + (text.startsWith(opening, insertAt) ? opening.length() : 0), closing);
        Origin origin = copy.origin(culprit.start(), culprit.end());
        return mended(
                origin,
                opening + " is never closed." + REJECTED,
                "End it with " + closing + ".",
                edit,
                copy,
                insertAt != foundAt);
    }

    private static Optional<SyntaxRepair> dashesInComment(SyntaxError error, RepairedText copy) {
        String text = copy.text();
        int start = text.indexOf('<', error.tokenStart());
        int end = text.startsWith("<!--", start) ? text.indexOf("-->", start + 4) : -1;
        int dashes = end < 0 ? -1 : text.indexOf("--", start + 4);
        if (dashes == end) {
            return Optional.empty();
        }
        TextEdit spaced =
                new TextEdit(start + 4, end, text.substring(start + 4, end).replaceAll("-(?=-|$)", "- "));
        String message = "A comment cannot hold two dashes in a row, and so cannot hold another comment." + REJECTED;
        boolean nested = text.substring(start + 4, end).contains("<!--");
        Origin origin = copy.origin(dashes, dashes + 2);
        return mended(origin, message, "Put a space between the dashes.", spaced, copy, true)
                .map(repair -> nested ? new SyntaxRepair(repair.problem.with(null), null) : repair);
    }

    private static Optional<SyntaxRepair> bareAmpersand(SyntaxError error, RepairedText copy) {
        Matcher bare = BARE_AMPERSAND.matcher(copy.text());
        if (!bare.find(error.tokenStart()) || bare.start() > error.offset()) {
            return Optional.empty();
        }
        TextEdit escaped = new TextEdit(bare.start(), bare.end(), "&amp;");
        boolean entity = Pattern.compile("\\w+;")
                .matcher(copy.text())
                .region(bare.end(), copy.text().length())
                .lookingAt();
        Origin origin = copy.origin(bare.start(), bare.end());
        return mended(
                origin,
                "In XML, & must begin an escape such as &amp;." + REJECTED,
                "Write &amp;.",
                escaped,
                copy,
                !entity);
    }

    private static SyntaxRepair beyondRepair(SyntaxError error, RepairedText copy) {
        String text = copy.text();
        boolean cutShort = !error.open().isEmpty() && error.reason().matches("(?s)Unexpected (EOF|end of input).*");
        int at = Math.min(error.offset(), cutShort ? text.stripTrailing().length() : text.length());
        String message;
        if (error.open().size() >= Woodstox.DEEPEST_NESTING) {
            message = "Elements are nested more than " + Woodstox.DEEPEST_NESTING + " deep, which no Oni file is.";
        } else if (text.isBlank()) {
            message = "The file is empty." + REJECTED;
        } else if (cutShort) {
            message = "The file ends before <" + error.open().get(0).name() + "> is closed." + REJECTED;
        } else {
            message = "This is not well-formed XML: " + error.reason().replaceFirst("\\.$", "") + "." + REJECTED;
        }
        Origin origin = copy.origin(Math.max(0, at - 1), at);
        return new SyntaxRepair(
                Problem.of(
                        ProblemKind.MALFORMED_XML,
                        origin,
                        message,
                        "Mend this first: nothing else in the file was checked."),
                null);
    }

    private static Optional<SyntaxRepair> mended(
            Origin origin, String message, String help, TextEdit edit, RepairedText copy, boolean plain) {
        TextEdit inFile = TextEdit.replace(copy.origin(edit.start(), edit.end()), edit.replacement());
        Fix fix = plain ? new Fix(help.substring(0, help.length() - 1), true, copy.file(), List.of(inFile)) : null;
        return Optional.of(new SyntaxRepair(
                Problem.of(ProblemKind.MALFORMED_XML, origin, message, help).with(fix), edit));
    }
}
