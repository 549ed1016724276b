package aiprof.model.format.xml;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.model.source.XmlScanner;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A syntax error explained for modders, with the edit that repairs it, if any.
 *
 * @param edit what lets the parser go on; empty where there is no telling what was meant
 */
record XmlSyntaxRepair(ReadProblem problem, Optional<TextEdit> edit) {
    private static final char NO_BREAK = '\u00A0';
    private static final Pattern INDENTATION = Pattern.compile("(?m)^[ \\t]*+\u00A0[ \\t\u00A0]*+(?=<|$)");
    private static final Pattern UNFINISHED_TAG =
            Pattern.compile("[^<]*+(</[\\w:.-]++|<[\\w:.-]++[^<>\\n]*/|<[\\w:.-]++(?= *+[\\r\\n]))\\s*+(?=<|$)");
    private static final Pattern UNQUOTED_VALUE = Pattern.compile("[^<]*+<[\\w:.-]++(?:\\s++[\\w:.-]++=\"[^\"<]*+\")*+"
            + "\\s++([\\w:.-]++)=([\u201C\u201D\u201E]?+([\\w.,+-]++)[\u201C\u201D\"]?+)(?=[\\s/>])");
    /** Anything else after an unquoted word may be the rest of its value. */
    private static final Pattern AFTER_VALUE = Pattern.compile("\\s*+(?:/?>|[\\w:.-]++=)");

    private static final Pattern BAD_SLASH = Pattern.compile("[^<]*+(<(?: ++/ *+|/ ++|\\\\))(?=\\w)");
    private static final Pattern MERGE_CONFLICT = Pattern.compile("[^<]*+(<{7})");
    private static final Pattern UNEXPECTED = Pattern.compile("Unexpected character ('.')");
    private static final Pattern BARE_AMPERSAND = Pattern.compile("&(?!(?:amp|lt|gt|quot|apos|#\\d+|#x\\p{XDigit}+);)");
    private static final Pattern LATE_DECLARATION = Pattern.compile("(\\s+)<\\?xml\\s");

    static XmlSyntaxRepair of(XmlSyntaxError error, RepairedXmlText copy) {
        return Stream.<Supplier<Optional<XmlSyntaxRepair>>>of(
                        () -> lateDeclaration(copy),
                        () -> UnmatchedTagRepair.repair(error, copy),
                        () -> unfinishedTag(error, copy),
                        () -> unquotedValue(error, copy),
                        () -> badSlash(error, copy),
                        () -> lostRootEnd(error, copy),
                        () -> dashesInComment(error, copy),
                        () -> bareAmpersand(error, copy))
                .map(Supplier::get)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseGet(() -> beyondRepair(error, copy));
    }

    private static Optional<XmlSyntaxRepair> lateDeclaration(RepairedXmlText copy) {
        Matcher late = LATE_DECLARATION.matcher(copy.text());
        if (!late.lookingAt()) {
            return Optional.empty();
        }
        SourceRange range = copy.origin(late.end(1), late.end() - 1);
        String message = "There is blank space before the XML declaration.";
        return Optional.of(mended(
                range, message, "Delete everything before <?xml.", new TextEdit(0, late.end(1), ""), copy, true));
    }

    private static Optional<XmlSyntaxRepair> unfinishedTag(XmlSyntaxError error, RepairedXmlText copy) {
        return atError(UNFINISHED_TAG, error, copy)
                .map(tag -> mended(
                        copy.origin(tag.start(1), tag.end(1)),
                        "This tag does not end with >.",
                        "Add >.",
                        new TextEdit(tag.end(1), tag.end(1), ">"),
                        copy,
                        true));
    }

    private static Optional<XmlSyntaxRepair> unquotedValue(XmlSyntaxError error, RepairedXmlText copy) {
        return atError(UNQUOTED_VALUE, error, copy).map(attribute -> {
            String quoted = '"' + attribute.group(3) + '"';
            return mended(
                    copy.origin(attribute.start(2), attribute.end(2)),
                    "The value of " + attribute.group(1) + " is not between straight quotation marks.",
                    "Write " + quoted + ".",
                    new TextEdit(attribute.start(2), attribute.end(2), quoted),
                    copy,
                    AFTER_VALUE
                            .matcher(copy.text())
                            .region(attribute.end(2), copy.text().length())
                            .lookingAt());
        });
    }

    private static Optional<XmlSyntaxRepair> badSlash(XmlSyntaxError error, RepairedXmlText copy) {
        return atError(BAD_SLASH, error, copy)
                .map(tag -> mended(
                        copy.origin(tag.start(1), tag.end(1)),
                        "A closing tag must begin with </ and then its name.",
                        "Write </.",
                        new TextEdit(tag.start(1), tag.end(1), "</"),
                        copy,
                        true));
    }

    private static Optional<XmlSyntaxRepair> lostRootEnd(XmlSyntaxError error, RepairedXmlText copy) {
        int end = copy.text().stripTrailing().length();
        if (error.open().size() != 1
                || error.tokenStart() < end
                || !error.open().get(0).hasChildren()) {
            return Optional.empty();
        }
        String name = error.open().get(0).name();
        return Optional.of(mended(
                copy.origin(end - 1, end),
                "The file ends before <" + name + "> is closed.",
                "Add </" + name + ">, unless more than that was lost.",
                new TextEdit(end, end, "</" + name + ">"),
                copy,
                false));
    }

    /** Matches an error pattern at the failed token; empty if the parser failed before the matched error. */
    private static Optional<Matcher> atError(Pattern slip, XmlSyntaxError error, RepairedXmlText copy) {
        Matcher match =
                slip.matcher(copy.text()).region(error.tokenStart(), copy.text().length());
        return match.lookingAt() && match.start(1) <= error.offset() ? Optional.of(match) : Optional.empty();
    }

    private static Optional<XmlSyntaxRepair> dashesInComment(XmlSyntaxError error, RepairedXmlText copy) {
        String text = copy.text();
        int start = text.indexOf('<', error.tokenStart());
        int end = text.startsWith("<!--", start) ? text.indexOf("-->", start + 4) : -1;
        int dashes = end < 0 ? -1 : text.indexOf("--", start + 4);
        if (dashes == end) {
            return Optional.empty();
        }
        TextEdit spaced =
                new TextEdit(start + 4, end, text.substring(start + 4, end).replaceAll("-(?=-|$)", "- "));
        String message = "A comment cannot hold two dashes in a row, and so cannot hold another comment.";
        boolean nested = text.substring(start + 4, end).contains("<!--");
        SourceRange range = copy.origin(dashes, dashes + 2);
        XmlSyntaxRepair repair = mended(range, message, "Put a space between the dashes.", spaced, copy, true);
        return Optional.of(nested ? new XmlSyntaxRepair(repair.problem.with(null), Optional.empty()) : repair);
    }

    private static Optional<XmlSyntaxRepair> bareAmpersand(XmlSyntaxError error, RepairedXmlText copy) {
        Matcher bare = BARE_AMPERSAND.matcher(copy.text());
        if (!bare.find(error.tokenStart()) || bare.start() > error.offset()) {
            return Optional.empty();
        }
        TextEdit escaped = new TextEdit(bare.start(), bare.end(), "&amp;");
        boolean entity = Pattern.compile("\\w+;|#|(?:amp|lt|gt|quot|apos)\\b")
                .matcher(copy.text())
                .region(bare.end(), copy.text().length())
                .lookingAt();
        SourceRange range = copy.origin(bare.start(), bare.end());
        return Optional.of(
                mended(range, "In XML, & must begin an escape such as &amp;.", "Write &amp;.", escaped, copy, !entity));
    }

    private static XmlSyntaxRepair beyondRepair(XmlSyntaxError error, RepairedXmlText copy) {
        String text = copy.text();
        boolean cutShort = !error.open().isEmpty() && error.reason().matches("(?s)Unexpected (EOF|end of input).*");
        int at = Math.min(error.offset(), cutShort ? text.stripTrailing().length() : text.length());
        SourceRange range = copy.origin(Math.max(0, at - 1), at);
        Optional<XmlScanner.Token> comment = XmlScanner.tokens(text, error.tokenStart(), error.offset() + 1)
                .findFirst()
                .filter(token -> token.type() == XmlScanner.Type.COMMENT && !token.finished());
        Matcher unexpected = UNEXPECTED.matcher(error.reason());
        String message;
        if (error.open().size() >= WoodstoxFactory.DEEPEST_NESTING) {
            message =
                    "Elements are nested more than " + WoodstoxFactory.DEEPEST_NESTING + " deep, which no Oni file is.";
        } else if (text.isBlank()) {
            message = "The file is empty.";
        } else if (comment.isPresent()) {
            range = copy.origin(comment.get().start(), comment.get().start() + "<!--".length());
            message = "This comment never ends with -->.";
        } else if (atError(MERGE_CONFLICT, error, copy).isPresent()) {
            message = "Git marked a merge conflict here, which is not resolved.";
        } else if (cutShort) {
            message = "The file ends before <" + error.open().get(0).name() + "> is closed.";
        } else if (unexpected.lookingAt()) {
            message = "XML does not allow " + unexpected.group(1) + " here"
                    + (error.open().isEmpty() ? "." : ". Check the <, > and quotation marks before it.");
        } else {
            message = "This is not well-formed XML: " + error.reason().replaceFirst("\\.$", "") + ".";
        }
        return new XmlSyntaxRepair(
                ReadProblem.of(
                        ReadProblemKind.MALFORMED_XML,
                        range,
                        message,
                        ReadProblem.REJECTED,
                        "Mend this first: nothing else in the file was checked."),
                Optional.empty());
    }

    XmlSyntaxRepair alsoAt(SourceRange other, String label) {
        return new XmlSyntaxRepair(problem.alsoAt(other, label), edit);
    }

    /** A syntax error that the edit repairs. If the author's intent is clear, the edit is also a safe fix. */
    static XmlSyntaxRepair mended(
            SourceRange range, String message, String help, TextEdit edit, RepairedXmlText copy, boolean plain) {
        TextEdit inFile = TextEdit.replace(copy.origin(edit.start(), edit.end()), edit.replacement());
        Fix fix = plain ? new Fix(help.substring(0, help.length() - 1), true, copy.file(), List.of(inFile)) : null;
        return new XmlSyntaxRepair(
                ReadProblem.of(ReadProblemKind.MALFORMED_XML, range, message, ReadProblem.REJECTED, help)
                        .with(fix),
                Optional.of(edit));
    }

    /** XML takes no-break spaces in indentation as text. Replaces them in an otherwise unrepaired copy. */
    static Optional<ReadProblem> mendNoBreakSpaces(RepairedXmlText copy) {
        if (copy.text().indexOf(NO_BREAK) < 0) {
            return Optional.empty();
        }
        List<TextEdit> edits = INDENTATION
                .matcher(copy.text())
                .results()
                .map(indent -> new TextEdit(
                        indent.start(), indent.end(), indent.group().replace(NO_BREAK, ' ')))
                .toList();
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        List<TextEdit> inFile = edits.stream()
                .map(edit -> TextEdit.replace(copy.origin(edit.start(), edit.end()), edit.replacement()))
                .toList();
        SourceRange first = copy.origin(edits.get(0).start(), edits.get(0).end() + 1);
        copy.apply(new TextEdit(0, copy.text().length(), TextEdit.apply(copy.text(), edits)));
        return Optional.of(ReadProblem.of(
                        ReadProblemKind.MALFORMED_XML,
                        first,
                        "The indentation of " + EnglishWords.count(edits.size(), "line")
                                + " has no-break spaces, as text from a web page does.",
                        ReadProblem.REJECTED,
                        "Indent with plain spaces.")
                .with(new Fix("Indent with plain spaces", true, copy.file(), inFile)));
    }
}
