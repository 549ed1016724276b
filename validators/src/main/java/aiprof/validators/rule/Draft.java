package aiprof.validators.rule;

import aiprof.model.field.Shape;
import aiprof.model.source.Fix;
import aiprof.model.source.Label;
import aiprof.model.tree.Located;
import aiprof.model.tree.Node;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finding that its rule can still add to. */
public final class Draft {
    private final Severity severity;
    private final boolean crash;
    private final Node node;
    private final String message;
    private final List<Label> related = new ArrayList<>();
    private String help = "";
    private @Nullable Fix fix;

    Draft(Severity severity, boolean crash, Node node, String message) {
        this.severity = severity;
        this.crash = crash;
        this.node = node;
        this.message = message;
    }

    /** What to write instead. */
    public Draft help(String text) {
        help = text;
        return this;
    }

    /** A second place that explains the finding. */
    public Draft alsoAt(Located other, String text) {
        related.add(new Label(other.origin(), text));
        return this;
    }

    /** Offers another value, which makes the file say what its author plainly meant. */
    public Draft safeFix(Located value, String text) {
        return offer(value, text, true);
    }

    /** Offers another value, which changes how a character fights. */
    public Draft unsafeFix(Located value, String text) {
        return offer(value, text, false);
    }

    private Draft offer(Located value, String text, boolean safe) {
        fix = value.node()
                .place()
                .editOfValue(text)
                .map(edit -> new Fix("Write " + text, safe, value.origin().file(), List.of(edit)))
                .orElse(null);
        return this;
    }

    Finding finding(String rule) {
        return new Finding(
                rule,
                severity,
                crash,
                node.origin(),
                message,
                help,
                node.resource(),
                node.profileLabel(),
                node.path(),
                node.field().shape() == Shape.SCALAR ? node.text() : "",
                List.copyOf(related),
                fix);
    }
}
