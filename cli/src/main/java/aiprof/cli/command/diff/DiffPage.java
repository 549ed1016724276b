package aiprof.cli.command.diff;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.ResourceDiff;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The differences as a page, such as a comment on a pull request. */
final class DiffPage {
    private DiffPage() {}

    static ReportPage of(ModDiff diff, Optional<BalanceReport> balance) {
        ReportPage page = new ReportPage().title("Changes to the AI").say(DisplayedDifference.summary(diff));
        page.bullets(diff.resources().stream()
                .filter(resource -> !resource.isEdit())
                .map(resource -> DisplayedDifference.title(resource) + " is "
                        + DisplayedDifference.of(resource).get(0).type().label() + ".")
                .toList());
        diff.resources().stream()
                .filter(ResourceDiff::isEdit)
                .forEach(resource -> page.heading(DisplayedDifference.title(resource))
                        .table(table(DisplayedDifference.of(resource))));
        if (!diff.notChecked().isEmpty()) {
            page.heading("Not compared").bullets(DisplayedDifference.notCompared(diff));
        }
        return balance.map(report -> report.addTo(page)).orElse(page);
    }

    private static ReportTable table(List<DisplayedDifference> lines) {
        int first = lines.stream().allMatch(line -> line.profile().isEmpty()) ? 1 : 0;
        ReportTable table = new ReportTable();
        Stream.of("Profile", "Field", "Change", "Old", "New").skip(first).forEach(table::words);
        lines.forEach(line -> table.row(
                Stream.of(line.profile(), line.field(), line.type().label(), line.shownBefore(), line.shownAfter())
                        .skip(first)
                        .toList()));
        return table;
    }
}
