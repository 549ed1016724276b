package aiprof.validators.rule;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.field.ScalarType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.TextEdit;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A finding under construction, to which a rule can add help, locations and fixes. */
public final class FindingBuilder {
    private static final int MOST_REPEATS_SHOWN = 2;

    private final Severity severity;
    private final boolean crash;
    private final FieldNode node;
    private final String message;
    private final List<RelatedLocation> related = new ArrayList<>();
    private String help = "";
    private @Nullable Fix fix;
    private boolean oncePerFile;

    FindingBuilder(Severity severity, boolean crash, FieldNode node, String message) {
        this.severity = severity;
        this.crash = crash;
        this.node = node;
        this.message = message;
    }

    /** Sets the help text, which tells the user what to write instead. */
    public FindingBuilder help(String text, Object... arguments) {
        help = MessageValueFormatter.fill(text, arguments);
        return this;
    }

    /** Adds a related location that explains the finding, if that element is in the file. */
    public FindingBuilder alsoAt(Located other, String text, Object... arguments) {
        if (other.isPresent()) {
            related.add(new RelatedLocation(other.sourceRange(), MessageValueFormatter.fill(text, arguments)));
        }
        return this;
    }

    /** Reports identical messages once per file, for a combination that many characters share. */
    public FindingBuilder oncePerFile() {
        oncePerFile = true;
        return this;
    }

    /** Offers a replacement value that is clearly what the author meant. */
    public FindingBuilder safeFix(Located value, String text) {
        return offer(value, text, true);
    }

    /** Offers a replacement value that changes how a character fights. */
    public FindingBuilder unsafeFix(Located value, String text) {
        return offer(value, text, false);
    }

    /** Offers any edits; null offers none. */
    public FindingBuilder fix(@Nullable Fix edits) {
        fix = edits;
        return this;
    }

    private FindingBuilder offer(Located value, String text, boolean safe) {
        fix = value.node()
                .elementPosition()
                .editOfValue(text)
                .map(edit -> withOuterSpace(edit, value.node()))
                .map(edit -> new Fix("Write " + text, safe, value.sourceRange().file(), List.of(edit)))
                .orElse(null);
        return this;
    }

    /** OniSplit does not trim a string, so the space around one is part of the value that is replaced. */
    private static TextEdit withOuterSpace(TextEdit edit, FieldNode value) {
        boolean plainString = value.field().type() == ScalarType.STRING
                && value.sourceRange().text().equals(value.text());
        return plainString ? TextEdit.replace(value.sourceRange(), edit.replacement()) : edit;
    }

    /** A key that is equal for findings with the same message and field in one profile or file. */
    Object sameness() {
        return List.of(oncePerFile ? node.sourceRange().file() : node.root(), node.field(), message);
    }

    /** Builds one finding for a group of duplicates, of which this is the first. */
    Finding finding(String rule, List<FindingBuilder> same) {
        List<FieldNode> others =
                same.stream().map(builder -> builder.node).distinct().skip(1).toList();
        List<RelatedLocation> locations = new ArrayList<>(related);
        others.stream()
                .limit(MOST_REPEATS_SHOWN)
                .forEach(other -> locations.add(new RelatedLocation(other.sourceRange(), "the same here")));
        String repeats = others.isEmpty()
                ? ""
                : " This " + (oncePerFile ? "file" : "profile") + " has the same in "
                        + EnglishWords.count(others.size(), "more place") + ".";
        return new Finding(
                rule,
                severity,
                crash,
                node.sourceRange(),
                message + repeats,
                help,
                node.resource(),
                node.profileLabel(),
                node.path(),
                node.field().shape() == ElementContentKind.SCALAR ? node.text() : "",
                List.copyOf(locations),
                fixOf(same));
    }

    private @Nullable Fix fixOf(List<FindingBuilder> same) {
        if (fix == null) {
            return null;
        }
        List<TextEdit> edits = same.stream()
                .map(builder -> builder.fix)
                .filter(Objects::nonNull)
                .flatMap(each -> each.edits().stream())
                .distinct()
                .toList();
        return new Fix(fix.title(), fix.safe(), fix.file(), edits);
    }
}
