package aiprof.cli.report;

import java.util.Locale;

/** Escapes control characters in user text, so that a terminal does not interpret them. */
public final class ControlCharacterEscaper {
    private ControlCharacterEscaper() {}

    /** The text on one line, with each control character, direction mark and no-break space written as an escape. */
    public static String of(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            int type = Character.getType(character);
            if (character == '\n') {
                plain.append("\\n");
            } else if (type == Character.CONTROL
                    || type == Character.FORMAT
                    || (type == Character.SPACE_SEPARATOR && !Character.isWhitespace(character))
                    || type == Character.LINE_SEPARATOR
                    || type == Character.PARAGRAPH_SEPARATOR) {
                plain.append(String.format(Locale.ROOT, "\\u%04x", (int) character));
            } else {
                plain.append(character);
            }
        }
        return plain.toString();
    }
}
