package aiprof.cli.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class HtmlReportRendererTest {
    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of(
                        "<",
                        ">",
                        "\"",
                        "'",
                        "&",
                        "</script>",
                        "<!--",
                        "{{assets.script}}",
                        "\u202E",
                        "\n",
                        "é",
                        "漢",
                        "x")
                .list()
                .ofMinSize(1)
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "5", tries = 25)
    void noTextChangesTheMarkup(@ForAll("names") String name) {
        assertThat(markupWith(name)).isEqualTo(markupWith("guard"));
    }

    @Property(seed = "5", tries = 25)
    void embeddedDataHoldsItsValuesAndNoMarkup(@ForAll("names") String name) throws IOException {
        byte[] bytes = Base64.getDecoder().decode(HtmlDataEncoder.of(List.of(name)));
        try (InputStream json = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            assertThat(JsonSchemas.parse(new String(json.readAllBytes(), StandardCharsets.UTF_8))
                            .get(0)
                            .asText())
                    .isEqualTo(name);
        }
    }

    /** The characters that can open or close an element or an attribute, or turn the text round. */
    private static String markupWith(String text) {
        ReportTable table = new ReportTable().words(text);
        table.row(text);
        ReportPage page = new ReportPage()
                .title(text)
                .say(text)
                .heading(text)
                .bullets(List.of(text))
                .table(table)
                .details("More", List.of(text))
                .chart("ratings", text);
        return HtmlReportRenderer.render(page, List.of()).replaceAll("[^<>\"\u202E]+", "");
    }
}
