package aiprof.cli.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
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
            playtest guard_pistol brawler --duels 4 --no-exploits               | Health lost by skill, on normal
            duel brawler brawler --sensitivity --duels 2                        | At each end of a value
            """)
    void everyReportDrawsItsChartsAndItsReplayOnANarrowScreen(String line, String charts) {
        browser.open(Pages.write(folder, line), NARROW, "dark");

        assertThat(browser.texts("figure:has(svg .mark, svg .dot) figcaption b"))
                .contains(charts.split(";"));
        assertThat(browser.evaluate(
                        "document.querySelector('main').innerHTML.replace(/data-embedded=\"[^\"]*\"/g, '')"))
                .asString()
                .doesNotContain("NaN", "undefined");
        assertThat((long) browser.evaluate("document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(NARROW);
        assertThat(List.of(pixelsOf("a"), pixelsOf("b"))).allMatch(pixels -> pixels > 20);

        assertThat(overTheReplay("document.getElementById('clock').textContent"))
                .noneMatch(clock -> clock.toString().contains("NaN"));
        assertThat(browser.find("#ending").getText()).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.Health=50,100,400", "a.Weapon=none,dk_pistol"})
    void aSweepDrawsAPointForEachValue(String sweep) {
        browser.open(Pages.write(folder, "duel guard_unarmed brawler --duels 4 --sweep " + sweep), NARROW, "light");

        assertThat(browser.texts("figure .dot")).hasSize(sweep.split(",", -1).length);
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

    @Test
    void theKeysStillWorkAfterAClickOnAChoiceOrAButton() {
        browser.open(Pages.write(folder, "duel guard_unarmed brawler --duels 6"), WIDE, "light");

        for (String control : List.of(".choices label:last-child input", "#step-forward", "#play")) {
            browser.find(control).click();
            browser.await("document.activeElement.id === 'stage'");
            browser.focused().sendKeys(Keys.HOME, Keys.RIGHT, Keys.RIGHT);
            assertThat(browser.find("#clock").getText()).as(control).startsWith("0.2 / ");
        }
        browser.find("#step-back").click();
        assertThat(browser.find("#clock").getText()).startsWith("0.1 / ");
        browser.await("document.activeElement.id === 'stage'");
        browser.focused().sendKeys(Keys.SPACE);
        assertThat(browser.find("#play").getText()).isEqualTo("Pause");
    }

    @Test
    void thePanelMarksTheChosenOptionAndGivesRuledOutOnesNoBar() {
        browser.open(Pages.write(folder, "duel player:tactician,weapon=dk_pistol brawler --replay 1"), WIDE, "light");

        assertThat(overTheReplay("document.querySelectorAll('#pick .chosen').length"))
                .contains(1L)
                .doesNotContain(2L);
        assertThat(overTheReplay("[...document.querySelectorAll('#pick .ruled-out i')].map((bar) => bar.offsetWidth)"))
                .containsOnly(0L);
        assertThat(browser.texts("#roster .out .doing")).containsExactly("dead");
    }

    @Test
    void inAHuddleEachLabelIsNearestToItsOwnFighter() {
        browser.open(Pages.write(folder, "duel guard_unarmed,count=3 boss_unarmed --replay 1"), WIDE, "light");
        browser.evaluate("""
                CanvasRenderingContext2D.prototype.fillText = (text, x, y) => window.written.push({ text, x, y }),
                window.written = []""");

        assertThat(overTheReplay("""
                        ((texts) => texts.filter(({ text }) => /^[AB]\\d? /.test(text)).map((label) => label.text.startsWith(d3.least(
                          texts.filter(({ text }) => /^[AB]\\d?$/.test(text) && !document.evaluate(
                            `//li[contains(@class, 'out')]/span[. = '${text}']`, document, null, XPathResult.BOOLEAN_TYPE).booleanValue),
                          ({ x, y }) => Math.hypot(x - label.x, y - label.y)).text + ' ')))(window.written.splice(0))""")).hasSizeGreaterThan(50).containsOnly(true);
    }

    @Test
    void onAPhoneAxisLabelsNeitherRepeatNorTouchAndNamesStayInView() {
        browser.open(Pages.write(folder, "duel guard_charger sniper_plasma --duels 2"), NARROW, "light");

        assertThat(browser.evaluate("""
                        [...document.querySelectorAll('.plot svg')].every((svg) => ['.value-label', '.edge-label'].every((kind) =>
                          d3.pairs([...svg.querySelectorAll(kind)]).every(([one, next]) => one.textContent !== next.textContent
                            && (kind === '.value-label' || one.getBoundingClientRect().right < next.getBoundingClientRect().left))))""")).isEqualTo(true);
        assertThat(browser.texts(".edge-label")).contains("100", "150");
        assertThat(browser.texts(".hollow title"))
                .isNotEmpty()
                .allMatch(hint -> hint.matches(".* over [12]?\\d shots?"));
        assertThat(browser.evaluate("""
                        [...document.querySelectorAll('.table')].filter((table) => (table.scrollLeft = 999, table.scrollLeft > 0))
                          .map((table) => table.querySelector('td.name-column').getBoundingClientRect().left >= 0)"""))
                .asInstanceOf(InstanceOfAssertFactories.LIST)
                .containsOnly(true);
    }

    @Test
    void anAnswerStandsAboveTheReplay() {
        browser.open(Pages.write(folder, "duel guard_unarmed brawler --duels 2 --why Haymaker"), WIDE, "light");

        List<String> headings = browser.texts("h2");
        assertThat(headings.indexOf("Replay")).isPositive();
        assertThat(headings.get(0)).contains("Haymaker");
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

    /** The values of an expression at 100 moments of the replay, of which the last is its end. Lists are flattened. */
    private static List<Object> overTheReplay(String expression) {
        return List.copyOf((List<?>) browser.evaluate("""
                d3.range(1, 101).flatMap((step) => {
                  const slider = document.getElementById('scrubber');
                  slider.value = slider.max * step / 100;
                  slider.dispatchEvent(new Event('input'));
                  return %s;
                })""".formatted(expression)));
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
