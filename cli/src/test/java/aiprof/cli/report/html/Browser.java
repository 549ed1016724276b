package aiprof.cli.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aiprof.cli.JsonSchemas;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium from the PATH. Selenium is given both programs, so it looks nothing up and downloads nothing. */
final class Browser implements AutoCloseable {
    /** Selenium warns when it has no bindings for this Chromium's DevTools, which these tests do not use. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    private Browser(ChromeDriver driver) {
        this.driver = driver;
    }

    /** Skips the tests where there is no Chromium, except in CI. */
    static Browser start(Path emptyProfile) {
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        boolean installed = chromium.isPresent() && chromedriver.isPresent();
        assumeTrue(installed || "true".equals(System.getenv("CI")), "chromium and chromedriver are not on the PATH");
        assertThat(installed)
                .as("CI needs chromium and chromedriver on the PATH")
                .isTrue();

        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--user-data-dir=" + emptyProfile);
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
        return new Browser(new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options));
    }

    /** Returns once the page has drawn itself. */
    void open(Path page, int width, String colourScheme) {
        driver.get("about:blank");
        consoleMessages();
        requests();
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
        driver.get(page.toUri().toString());
        await("document.querySelector('main').ariaBusy === 'false' && !document.querySelector('.plot svg:empty')");
    }

    void await(String condition) {
        driver.executeAsyncScript("const done = arguments[0]; (function look() { (" + condition
                + ") ? done() : setTimeout(look, 20); })();");
    }

    Object evaluate(String expression) {
        return Objects.requireNonNull(driver.executeScript("return " + expression), expression);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    WebElement focused() {
        return driver.switchTo().activeElement();
    }

    List<String> texts(String selector) {
        return ((List<?>)
                        evaluate("[...document.querySelectorAll(`" + selector + "`)].map((each) => each.textContent)"))
                .stream().map(String::valueOf).toList();
    }

    /** Since the last call. */
    List<String> consoleMessages() {
        return log(LogType.BROWSER).toList();
    }

    /** The address of everything that was asked for since the last call. */
    List<String> requests() {
        return log(LogType.PERFORMANCE)
                .map(entry -> JsonSchemas.parse(entry).get("message"))
                .filter(message -> message.get("method").asText().equals("Network.requestWillBeSent"))
                .map(message -> message.at("/params/request/url").asText())
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private Stream<String> log(String type) {
        return driver.manage().logs().get(type).getAll().stream().map(LogEntry::getMessage);
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }
}
