package aiprof.cli.report.html;

import aiprof.cli.report.PageSections;
import aiprof.cli.report.ReleaseVersion;
import aiprof.cli.report.ReportPage;
import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;

/** Fills the page's template. It escapes everything but aiprof's own code. */
public final class HtmlReportRenderer {
    private HtmlReportRenderer() {}

    /** One entry in the page's replay selector. */
    public record Choice(String title, String data) {}

    public static String render(ReportPage page, List<EmbeddedReplay> replays) {
        Map<String, Object> scope = Map.of(
                "page", PageSections.of(page, HtmlDataEncoder::of),
                "hasReplay", !replays.isEmpty(),
                "choices",
                        replays.stream()
                                .map(replay -> new Choice(replay.title(), HtmlDataEncoder.of(replay)))
                                .toList(),
                "assets", HtmlAssets.load(),
                "version", ReleaseVersion.version());
        return new DefaultMustacheFactory(name -> new StringReader(HtmlAssets.text(name)))
                .compile("page.mustache")
                .execute(new StringWriter(), scope)
                .toString();
    }
}
