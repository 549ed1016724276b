package aiprof.cli.report;

/** Adds ANSI colours to text, if colour is enabled. */
public record AnsiColours(boolean enabled) {
    public String bold(String text) {
        return with("1", text);
    }

    public String dim(String text) {
        return with("2", text);
    }

    public String red(String text) {
        return with("1;31", text);
    }

    public String green(String text) {
        return with("1;32", text);
    }

    public String yellow(String text) {
        return with("1;33", text);
    }

    public String blue(String text) {
        return with("1;34", text);
    }

    public String cyan(String text) {
        return with("1;36", text);
    }

    private String with(String codes, String text) {
        return enabled ? "\u001B[" + codes + "m" + text + "\u001B[0m" : text;
    }
}
