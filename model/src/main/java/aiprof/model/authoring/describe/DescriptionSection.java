package aiprof.model.authoring.describe;

import java.util.ArrayList;
import java.util.List;

/**
 * A titled table of a description.
 *
 * @param columns empty for a list of labelled facts, whose rows are a label and a text
 */
public record DescriptionSection(String title, List<String> columns, List<List<String>> rows) {
    static DescriptionSection facts(String title) {
        return new DescriptionSection(title, List.of(), new ArrayList<>());
    }

    static DescriptionSection table(String title, String... columns) {
        return new DescriptionSection(title, List.of(columns), new ArrayList<>());
    }

    DescriptionSection row(String... cells) {
        rows.add(List.of(cells));
        return this;
    }
}
