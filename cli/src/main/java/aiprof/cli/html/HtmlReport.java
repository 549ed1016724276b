package aiprof.cli.html;

import aiprof.cli.common.Release;
import aiprof.cli.page.Outline;
import aiprof.cli.page.Page;
import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;

/** Fills the page's template. It escapes everything but aiprof's own code. */
final class HtmlReport {
    private HtmlReport() {}

    /** One entry in the page's replay selector. */
    public record Choice(String title, String data) {}

    static String render(Page page, List<Reel> reels) {
        Map<String, Object> scope = Map.of(
                "page", Outline.of(page, Parcel::of),
                "hasReplay", !reels.isEmpty(),
                "choices",
                        reels.stream()
                                .map(reel -> new Choice(reel.title(), Parcel.of(reel)))
                                .toList(),
                "assets", Assets.load(),
                "version", Release.version());
        return new DefaultMustacheFactory(name -> new StringReader(Assets.text(name)))
                .compile("page.mustache")
                .execute(new StringWriter(), scope)
                .toString();
    }
}
