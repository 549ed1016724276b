package aiprof.model.describe;

import java.util.ArrayList;
import java.util.List;

/**
 * A titled table of a description.
 *
 * @param columns empty for a list of labelled facts, whose rows are a label and a text
 */
public record Section(String title, List<String> columns, List<List<String>> rows) {
    static Section facts(String title) {
        return new Section(title, List.of(), new ArrayList<>());
    }

    static Section table(String title, String... columns) {
        return new Section(title, List.of(columns), new ArrayList<>());
    }

    Section row(String... cells) {
        rows.add(List.of(cells));
        return this;
    }
}
