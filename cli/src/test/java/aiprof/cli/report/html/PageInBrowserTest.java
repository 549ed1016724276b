package aiprof.cli.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class PageInBrowserTest {
    private static final String MARKUP = "</script><img src=x>";
    private static final int WIDE = 1280;
    private static final int NARROW = 360;
    private static final String PICTURE = "document.getElementById('stage').toDataURL()";

    @TempDir
    static Path profile;

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        browser = Browser.start(profile);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void thePageSaidNothingAndAskedForNothing() {
        assertThat(browser.consoleMessages()).isEmpty();
        assertThat(browser.requests())
                .containsExactly(folder.resolve("report.html").toUri().toString());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            duel guard_unarmed brawler --duels 4                                | Base and effective attack weights;Weights by distance
            duel guard_pistol boss_launcher --duels 4                           | Prediction error by distance;Hit rate by distance
            duel guard_pistol,count=2 player:soldier --arena rooftop --duels 2  | Share of decisions
            range sniper_plasma --duels 1 --distance 90                         | Prediction error by distance;Mean miss by source
            tournament guard_pistol brawler sniper_plasma --duels 2             | Ratings;Who beats whom
            """)
    void everyReportDrawsItsChartsAndItsReplayOnANarrowScreen(String line, String charts) {
        browser.open(Pages.write(folder, line), NARROW, "dark");

        assertThat(browser.texts("figure:has(svg .mark, svg .dot) figcaption b"))
                .contains(charts.split(";"));
        assertThat(browser.evaluate("document.querySelector('main').innerHTML.replace(/data-embedded=\"[^\"]*\"/g, '')"))
                .asString()
                .doesNotContain("NaN", "undefined");
        assertThat((long) browser.evaluate("document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(NARROW);
        assertThat(List.of(pixelsOf("a"), pixelsOf("b"))).allMatch(pixels -> pixels > 20);

        browser.evaluate("""
                (() => {
                  const slider = document.getElementById('scrubber');
                  for (let step = 0; step <= 20; step++) {
                    slider.value = slider.max * step / 20;
                    slider.dispatchEvent(new Event('input'));
                  }
                  return true;
                })()""");
        assertThat(browser.find("#ending").getText()).isNotEmpty();
    }

    @Test
    void theReplayPlaysPausesAndScrubsByKeyboard() {
        browser.open(Pages.write(folder, "duel guard_unarmed brawler --duels 6"), WIDE, "light");
        Object opening = browser.evaluate(PICTURE);

        browser.find("[name=replay-choice]").sendKeys(Keys.TAB);
        assertThat(browser.focused().getDomAttribute("id")).isEqualTo("stage");
        browser.focused().sendKeys(Keys.SPACE);
        browser.await("document.getElementById('scrubber').value > 20");
        browser.find("#scrubber").sendKeys(Keys.SPACE);
        assertThat(browser.find("#play").getText()).isEqualTo("Play");
        assertThat(browser.evaluate(PICTURE)).isNotEqualTo(opening);

        browser.focused().sendKeys(Keys.HOME, Keys.chord(Keys.SHIFT, Keys.RIGHT), Keys.LEFT);
        assertThat(browser.find("#clock").getText()).startsWith("0.9 / ");

        browser.focused().sendKeys(Keys.END);
        List<String> cells = browser.texts("td");
        String winner = cells.get(cells.indexOf("typical") + 1);
        assertThat(browser.find("#ending").getText()).isEqualTo(winner + " wins.");
        assertThat(browser.texts("#roster .out .number"))
                .singleElement()
                .asString()
                .startsWith("0 / ");
        assertThat(browser.texts("#pick li")).isNotEmpty();

        browser.find("[name=replay-choice]").sendKeys(Keys.RIGHT);
        browser.await("document.getElementById('scrubber').value === '0'");
        assertThat(browser.texts("[name=replay-choice]:checked + span"))
                .singleElement()
                .asString()
                .contains("quickest win");
    }

    @Test
    void anArenaIsDrawnWithEveryFighterInBothThemes() {
        browser.open(
                Pages.write(folder, "duel guard_pistol,count=3 brawler --arena warehouse --replay 1"), WIDE, "light");

        assertThat(browser.texts("#roster .badge")).containsExactly("A1", "A2", "A3", "B");
        assertThat(browser.texts("#key span")).contains("Wall", "Cover", "Console", "Predicted point");
        assertThat(List.of(pixelsOf("wall"), pixelsOf("cover"), pixelsOf("third")))
                .allMatch(pixels -> pixels > 50);
        Object withVision = browser.evaluate(PICTURE);
        browser.find("#show-vision").sendKeys(Keys.SPACE);
        assertThat(browser.evaluate(PICTURE)).isNotEqualTo(withVision);

        String light = browser.find("body").getCssValue("background-color");
        browser.find("#theme").sendKeys(Keys.ENTER);
        assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(light);
        assertThat(pixelsOf("wall")).isGreaterThan(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"duel", "tournament"})
    void markupInANameStaysText(String command) throws IOException {
        String melee = DefaultProfiles.text(ProfileKind.MELE)
                .replaceAll("<Name>[^<]*<", "<Name>" + MARKUP.replace("<", "&lt;") + "<");
        Files.writeString(folder.resolve("melee.xml"), melee);
        browser.open(Pages.write(folder, command + " --duels 2", MARKUP, "brawler", "--in", folder), WIDE, "light");
        browser.find("#scrubber").sendKeys(Keys.END);

        assertThat(browser.texts("#roster .name")).contains(MARKUP);
        if (command.equals("duel")) {
            assertThat(Stream.of("h1", "td", ".scores span", "svg text").map(browser::texts))
                    .allSatisfy(texts -> assertThat(texts).anyMatch(text -> text.contains(MARKUP)));
        }
        assertThat(browser.texts("img")).isEmpty();
        assertThat(browser.texts("script")).hasSize(2);
    }

    /** How much of the replay's picture has exactly one of the theme's colours. */
    private static long pixelsOf(String colour) {
        return (long) browser.evaluate("""
                (() => {
                  const stage = document.getElementById('stage');
                  const { r, g, b } = d3.rgb(getComputedStyle(stage).getPropertyValue('--%s'));
                  const copy = new OffscreenCanvas(stage.width, stage.height).getContext('2d');
                  copy.drawImage(stage, 0, 0);
                  const { data } = copy.getImageData(0, 0, stage.width, stage.height);
                  return d3.range(0, data.length, 4).filter((at) => data[at] === r && data[at + 1] === g && data[at + 2] === b).length;
                })()""".formatted(colour));
    }
}
