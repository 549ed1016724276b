package aiprof.model.format.xml;

import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.TextEdit;
import aiprof.model.source.XmlScanner;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Diagnoses an end tag that does not match the open element: a misspelt tag or a missing one. */
final class UnmatchedTagRepair {
    private static final Pattern VALUE_ON_ITS_LINE = Pattern.compile("\\s*+([^<]++)");

    private final RepairedXmlText copy;
    private final MissingTagLocator indentation;
    private final List<XmlSyntaxError.OpenTag> open;
    private final String found;
    private final int start;
    private final int end;

    private UnmatchedTagRepair(RepairedXmlText copy, List<XmlSyntaxError.OpenTag> open, XmlScanner.Token tag) {
        this.copy = copy;
        this.indentation = new MissingTagLocator(copy.text());
        this.open = open;
        this.found = tag.name();
        this.start = tag.start();
        this.end = tag.end();
    }

    static Optional<XmlSyntaxRepair> repair(XmlSyntaxError error, RepairedXmlText copy) {
        String text = copy.text();
        return XmlScanner.tokens(text, error.tokenStart(), text.length())
                .findFirst()
                .filter(tag -> tag.type() == XmlScanner.Type.END_TAG
                        && !tag.name().isEmpty()
                        && text.substring(error.tokenStart(), tag.start()).isBlank()
                        && text.substring(tag.nameEnd(), tag.end()).strip().equals(">")
                        && !error.open().isEmpty()
                        && !tag.name().equals(error.open().get(0).name()))
                .map(tag -> new UnmatchedTagRepair(copy, error.open(), tag).repair());
    }

    private XmlSyntaxRepair repair() {
        XmlSyntaxError.OpenTag innermost = open.get(0);
        Optional<XmlSyntaxRepair> unclosedValue = unclosedValue();
        if (unclosedValue.isPresent()) {
            return unclosedValue.get();
        }
        OptionalInt firstHeld = indentation.firstHeldBy(start, innermost);
        if (firstHeld.isPresent()) {
            return unopened(firstHeld.getAsInt());
        }
        if (closesOuter()) {
            return unclosedGroup(innermost);
        }
        SourceRange range = copy.origin(start, end);
        boolean misspelt = isMisspelling(innermost);
        Matcher value =
                VALUE_ON_ITS_LINE.matcher(copy.text()).region(copy.text().lastIndexOf('\n', start) + 1, start);
        if (value.matches() && (innermost.hasChildren() || !misspelt)) {
            return unopenedValue(value.start(1));
        }
        int depth = indentation.before(start);
        boolean linedUp = depth > 0 && depth == indentation.before(innermost.start());
        if (innermost.hasChildren() && !misspelt && !linedUp) {
            String message = "</" + found + "> closes nothing: there is no <" + found + "> before it.";
            return XmlSyntaxRepair.mended(
                    range, message, "Delete it, or add the opening tag.", new TextEdit(start, end, ""), copy, false);
        }
        String expected = "</" + innermost.name() + ">";
        String message = "<" + innermost.name() + "> is closed by </" + found + ">.";
        return XmlSyntaxRepair.mended(
                range,
                message,
                "Write " + expected + ".",
                new TextEdit(start, end, expected),
                copy,
                isSlip(found, innermost.name()) || isSlip(innermost.name(), found));
    }

    private static boolean isSlip(String typed, String name) {
        return SpellingSuggester.plainlyMeant(typed, List.of(name)).isPresent();
    }

    /** A value with a {@code >} in it may hold what is left of the broken tag. */
    private boolean isPlainValue(int from, int to) {
        return !copy.text().substring(from, to).contains(">");
    }

    private boolean closesOuter() {
        return open.stream().anyMatch(outer -> outer.name().equals(found));
    }

    private boolean isMisspelling(XmlSyntaxError.OpenTag tag) {
        return SpellingSuggester.isNear(found, tag.name());
    }

    private XmlSyntaxRepair unopened(int firstHeld) {
        String tag = "<" + found + ">";
        return XmlSyntaxRepair.mended(
                        tagAt(firstHeld),
                        "The opening tag " + tag + " is missing before this line.",
                        "Add " + tag + ".",
                        lineBefore(firstHeld, indentation.line(tag, start)),
                        copy,
                        true)
                .alsoAt(copy.origin(start, end), "this closes nothing");
    }

    private XmlSyntaxRepair unopenedValue(int value) {
        String tag = "<" + found + ">";
        boolean lacksBracket = copy.text().startsWith(tag.substring(1), value);
        return XmlSyntaxRepair.mended(
                copy.origin(value, end),
                "</" + found + "> closes nothing: there is no " + tag + " before it.",
                "Begin the line with " + tag + ".",
                new TextEdit(value, value, lacksBracket ? "<" : tag),
                copy,
                lacksBracket || isPlainValue(value, start));
    }

    /**
     * A value has no children, so an element with text or a repeated start tag before its first child was left
     * unclosed.
     */
    private Optional<XmlSyntaxRepair> unclosedValue() {
        String text = copy.text();
        Optional<XmlSyntaxRepair> outermost = Optional.empty();
        for (int i = 0; i < open.size() && !open.get(i).name().equals(found); i++) {
            XmlSyntaxError.OpenTag tag = open.get(i);
            String opening = "<" + tag.name() + ">";
            int valueEnd = tag.end()
                    + text.substring(tag.end(), text.indexOf('<', tag.end()))
                            .stripTrailing()
                            .length();
            boolean lacksSlash = text.startsWith(opening, valueEnd);
            boolean endsLine = text.substring(valueEnd, Math.max(valueEnd, text.indexOf('<', valueEnd)))
                    .contains("\n");
            boolean hasValue =
                    valueEnd > tag.end() && !text.substring(tag.end(), valueEnd).contains("\n");
            boolean overran = i > 0 || tag.hasChildren() || closesOuter() || (endsLine && !isMisspelling(tag));
            if ((hasValue || lacksSlash) && overran) {
                String bracketless = "/" + tag.name() + ">";
                int from = valueEnd
                        - (text.startsWith(bracketless, valueEnd - bracketless.length()) ? bracketless.length() : 0);
                outermost = Optional.of(closed(
                        tag, from, valueEnd + (lacksSlash ? opening.length() : 0), isPlainValue(tag.end(), from)));
            }
        }
        return outermost;
    }

    private XmlSyntaxRepair unclosedGroup(XmlSyntaxError.OpenTag tag) {
        boolean indented = indentation.before(tag.start())
                > Math.max(0, indentation.before(open.get(1).start()));
        int next = (indented ? indentation.firstOutdented(tag, start) : indentation.firstNamesake(tag, start))
                .orElse(start);
        if (copy.text().substring(tag.end(), next).isBlank()) {
            return closed(tag, tag.end(), tag.end(), indented);
        }
        String closing = "</" + tag.name() + ">";
        boolean startsLine = indentation.before(next) >= 0;
        return XmlSyntaxRepair.mended(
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

    private XmlSyntaxRepair closed(XmlSyntaxError.OpenTag tag, int from, int to, boolean plain) {
        String closing = "</" + tag.name() + ">";
        return XmlSyntaxRepair.mended(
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

    private SourceRange tagAt(int offset) {
        return copy.origin(offset, copy.text().indexOf('>', offset) + 1);
    }
}
