package aiprof.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentLinksTest {
    private static final Path README = TestData.REPOSITORY.resolve("README.md");
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^```.*?^```");
    private static final Pattern CODE_SPAN = Pattern.compile("`[^`\\n]*`");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");
    private static final Pattern PAGE_PATH = Pattern.compile("docs/[\\w-]+\\.md");

    @Test
    void everyRelativeLinkAndAnchorResolves() throws IOException {
        List<Path> pages = new ArrayList<>(filesUnder("docs", ".md"));
        pages.addAll(filesUnder("examples", ".md"));
        pages.addAll(List.of(README, README.resolveSibling("CHANGELOG.md"), TestData.ROOT.resolve("README.md")));

        assertThat(pages.stream()
                        .flatMap(page -> brokenLinks(page).map(link -> page.getFileName() + ": " + link))
                        .toList())
                .isEmpty();
    }

    @Test
    void theReadmeLinksToEveryPage() throws IOException {
        assertThat(filesUnder("docs", ".md"))
                .isNotEmpty()
                .allSatisfy(page -> assertThat(links(README)).contains("docs/" + page.getFileName()));
    }

    @Test
    void thePagesThatSchemasAndExamplesNameExist() throws IOException {
        assertThat(Stream.concat(filesUnder("schemas", ".json").stream(), filesUnder("examples", ".yml").stream())
                        .flatMap(file -> PAGE_PATH.matcher(TestData.read(file)).results())
                        .map(page -> TestData.REPOSITORY.resolve(page.group())))
                .isNotEmpty()
                .allSatisfy(page -> assertThat(page).exists());
    }

    @Test
    void findsAMissingFileAndAMissingHeading(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("page.md"), """
                ## What `--base` takes
                [a](#what---base-takes) [b](page.md#comment) [c](gone.md) [d](https://example.invalid) `[e](code.md)`
                ```sh
                # comment
                ```
                """);

        assertThat(brokenLinks(page)).containsExactly("page.md#comment", "gone.md");
    }

    private static Stream<String> brokenLinks(Path page) {
        return links(page).filter(link -> {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            return !Files.exists(target) || (parts.length > 1 && anchors(target).noneMatch(parts[1]::equals));
        });
    }

    private static Stream<String> links(Path page) {
        return RELATIVE_LINK
                .matcher(CODE_SPAN.matcher(prose(page)).replaceAll(""))
                .results()
                .map(link -> link.group(1));
    }

    /** The anchors that GitHub gives the headings. */
    private static Stream<String> anchors(Path page) {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'));
    }

    private static String prose(Path page) {
        return CODE_BLOCK.matcher(TestData.read(page)).replaceAll("");
    }

    private static List<Path> filesUnder(String folder, String extension) throws IOException {
        try (Stream<Path> files = Files.walk(TestData.REPOSITORY.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(extension)).toList();
        }
    }
}
