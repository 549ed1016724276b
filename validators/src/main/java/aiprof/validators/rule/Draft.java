package aiprof.validators.rule;

import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.source.Fix;
import aiprof.model.source.Label;
import aiprof.model.source.TextEdit;
import aiprof.model.source.Words;
import aiprof.model.tree.Located;
import aiprof.model.tree.Node;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A finding under construction, to which a rule can add help, locations and fixes. */
public final class Draft {
    private static final int MOST_REPEATS_SHOWN = 2;

    private final Severity severity;
    private final boolean crash;
    private final Node node;
    private final String message;
    private final List<Label> related = new ArrayList<>();
    private String help = "";
    private @Nullable Fix fix;
    private boolean oncePerFile;

    Draft(Severity severity, boolean crash, Node node, String message) {
        this.severity = severity;
        this.crash = crash;
        this.node = node;
        this.message = message;
    }

    /** Sets the help text, which tells the user what to write instead. */
    public Draft help(String text, Object... arguments) {
        help = Wording.fill(text, arguments);
        return this;
    }

    /** Adds a related location that explains the finding, if that element is in the file. */
    public Draft alsoAt(Located other, String text, Object... arguments) {
        if (other.isPresent()) {
            related.add(new Label(other.origin(), Wording.fill(text, arguments)));
        }
        return this;
    }

    /** Reports identical messages once per file, for a combination that many characters share. */
    public Draft oncePerFile() {
        oncePerFile = true;
        return this;
    }

    /** Offers a replacement value that is clearly what the author meant. */
    public Draft safeFix(Located value, String text) {
        return offer(value, text, true);
    }

    /** Offers a replacement value that changes how a character fights. */
    public Draft unsafeFix(Located value, String text) {
        return offer(value, text, false);
    }

    private Draft offer(Located value, String text, boolean safe) {
        fix = value.node()
                .place()
                .editOfValue(text)
                .map(edit -> withOuterSpace(edit, value.node()))
                .map(edit -> new Fix("Write " + text, safe, value.origin().file(), List.of(edit)))
                .orElse(null);
        return this;
    }

    /** OniSplit does not trim a string, so the space around one is part of the value that is replaced. */
    private static TextEdit withOuterSpace(TextEdit edit, Node value) {
        boolean plainString = value.field().type() == ScalarType.STRING
                && value.origin().text().equals(value.text());
        return plainString ? TextEdit.replace(value.origin(), edit.replacement()) : edit;
    }

    /** A key that is equal for findings with the same message and field in one profile or file. */
    Object sameness() {
        return List.of(oncePerFile ? node.origin().file() : node.root(), node.field(), message);
    }

    /** Builds one finding for a group of duplicates, of which this is the first. */
    Finding finding(String rule, List<Draft> same) {
        List<Node> others =
                same.stream().map(draft -> draft.node).distinct().skip(1).toList();
        List<Label> labels = new ArrayList<>(related);
        others.stream()
                .limit(MOST_REPEATS_SHOWN)
                .forEach(other -> labels.add(new Label(other.origin(), "the same here")));
        String repeats = others.isEmpty()
                ? ""
                : " This " + (oncePerFile ? "file" : "profile") + " has the same in "
                        + Words.count(others.size(), "more place") + ".";
        return new Finding(
                rule,
                severity,
                crash,
                node.origin(),
                message + repeats,
                help,
                node.resource(),
                node.profileLabel(),
                node.path(),
                node.field().shape() == Shape.SCALAR ? node.text() : "",
                List.copyOf(labels),
                fixOf(same));
    }

    private @Nullable Fix fixOf(List<Draft> same) {
        if (fix == null) {
            return null;
        }
        List<TextEdit> edits = same.stream()
                .map(draft -> draft.fix)
                .filter(Objects::nonNull)
                .flatMap(each -> each.edits().stream())
                .distinct()
                .toList();
        return new Fix(fix.title(), fix.safe(), fix.file(), edits);
    }
}
