package aiprof.model.format.xml;

import java.util.ArrayList;
import java.util.List;

/** Finds the tags and comments of any text, in one pass. It never fails: a tag that is not finished ends where the next one starts. */
public final class XmlScanner {
    private XmlScanner() {}

    public static List<XmlToken> in(String text) {
        List<XmlToken> tokens = new ArrayList<>();
        int start = text.indexOf('<');
        while (start >= 0) {
            XmlToken token = tokenAt(text, start);
            tokens.add(token);
            start = text.indexOf('<', token.end());
        }
        return tokens;
    }

    private static XmlToken tokenAt(String text, int start) {
        if (text.startsWith("<!--", start)) {
            return until("-->", XmlToken.Type.COMMENT, text, start);
        }
        if (text.startsWith("<![CDATA[", start)) {
            return until("]]>", XmlToken.Type.OTHER, text, start);
        }
        if (text.startsWith("<?", start) || text.startsWith("<!", start)) {
            return until(">", XmlToken.Type.OTHER, text, start);
        }
        return tagAt(text, start);
    }

    private static XmlToken until(String closing, XmlToken.Type type, String text, int start) {
        int found = text.indexOf(closing, start + 2);
        return new XmlToken(type, "", start, found < 0 ? text.length() : found + closing.length(), found >= 0);
    }

    private static XmlToken tagAt(String text, int start) {
        boolean ending = text.startsWith("</", start);
        int nameStart = start + (ending ? 2 : 1);
        int at = nameStart;
        while (at < text.length() && text.charAt(at) > ' ' && "<>/".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String name = text.substring(nameStart, at);
        char quote = 0;
        for (; at < text.length() && text.charAt(at) != '<' && (quote != 0 || text.charAt(at) != '>'); at++) {
            char character = text.charAt(at);
            if (character == quote) {
                quote = 0;
            } else if (quote == 0 && (character == '"' || character == '\'')) {
                quote = character;
            }
        }
        boolean finished = text.startsWith(">", at);
        XmlToken.Type opening =
                finished && text.charAt(at - 1) == '/' ? XmlToken.Type.EMPTY_TAG : XmlToken.Type.START_TAG;
        return new XmlToken(ending ? XmlToken.Type.END_TAG : opening, name, start, finished ? at + 1 : at, finished);
    }
}
