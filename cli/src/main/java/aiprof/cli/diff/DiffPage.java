package aiprof.cli.diff;

import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.model.diff.ModDiff;
import aiprof.model.diff.ResourceDiff;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The differences as a page, such as a comment on a pull request. */
final class DiffPage {
    private DiffPage() {}

    static Page of(ModDiff diff, Optional<BalanceReport> balance) {
        Page page = new Page().title("Changes to the AI").say(Line.summary(diff));
        page.bullets(diff.resources().stream()
                .filter(resource -> !resource.isEdit())
                .map(resource -> Line.title(resource) + " is "
                        + Line.of(resource).get(0).type().label() + ".")
                .toList());
        diff.resources().stream()
                .filter(ResourceDiff::isEdit)
                .forEach(resource -> page.heading(Line.title(resource)).table(table(Line.of(resource))));
        if (!diff.notChecked().isEmpty()) {
            page.heading("Not compared").bullets(Line.notCompared(diff));
        }
        return balance.map(report -> report.addTo(page)).orElse(page);
    }

    private static Table table(List<Line> lines) {
        int first = lines.stream().allMatch(line -> line.profile().isEmpty()) ? 1 : 0;
        Table table = new Table();
        Stream.of("Profile", "Field", "Change", "Old", "New").skip(first).forEach(table::words);
        lines.forEach(line -> table.row(
                Stream.of(line.profile(), line.field(), line.type().label(), line.shownBefore(), line.shownAfter())
                        .skip(first)
                        .toList()));
        return table;
    }
}
