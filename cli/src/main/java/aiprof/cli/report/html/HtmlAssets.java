package aiprof.cli.report.html;

import aiprof.model.source.Sha256;
import aiprof.model.source.TsvResourceReader;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;

/** The code embedded in an HTML report, and the Content-Security-Policy that allows only that code. */
public record HtmlAssets(String style, String library, String licence, String script) {
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";
    private static final List<String> STYLES = List.of("theme", "page", "charts", "player");

    /** These scripts are concatenated in this order into one module, and share its scope. */
    private static final List<String> SCRIPTS = List.of(
            "basics",
            "theme",
            "plot",
            "rows",
            "lines",
            "charts",
            "sensitivity",
            "playtest",
            "recording",
            "camera",
            "pen",
            "room",
            "vision",
            "gunfire",
            "bodies",
            "stage",
            "panel",
            "transport",
            "player",
            "main");

    static HtmlAssets load() {
        return new HtmlAssets(
                joined("css", STYLES), text(D3 + "dist/d3.min.js"), text(D3 + "LICENSE"), joined("js", SCRIPTS));
    }

    public String policy() {
        return "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + hash(style)
                + "; script-src " + hash(library) + " " + hash(script);
    }

    /** Reads an asset with LF line ends, since browsers normalise them before hashing. */
    static String text(String name) {
        return TsvResourceReader.text(HtmlAssets.class, name).replace("\r\n", "\n");
    }

    private static String joined(String type, List<String> names) {
        return names.stream().map(name -> text(type + "/" + name + "." + type)).collect(Collectors.joining("\n"));
    }

    private static String hash(String code) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Sha256.of(code)) + "'";
    }
}
