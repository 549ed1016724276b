package aiprof.model.profile.level;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import java.util.List;

/** A point of a patrol or an event of a console. Its attributes are declared in {@code actions.tsv}, not in a class for each. */
public final class PatrolOrConsoleAction extends FieldGroup {
    /** Its tag, such as {@code MoveToFlag} or {@code ActivateAlarm}. */
    public String name() {
        return node().field().tag();
    }

    public boolean is(String... names) {
        return List.of(names).contains(name());
    }

    /** An attribute's number; NaN if it is unknown or this action does not have it, so that every comparison is false. */
    public double number(String attribute) {
        return node().findChild(attribute).map(FieldNode::value).orElse(null) instanceof Number number
                ? number.doubleValue()
                : Double.NaN;
    }

    /** An attribute that the action must declare. */
    public FieldValue attribute(String tag) {
        return FieldValue.of(node().child(tag));
    }

    /** The points inside a loop. */
    public List<PatrolOrConsoleAction> content() {
        return node().children().stream().map(PatrolOrConsoleAction::of).toList();
    }

    private static PatrolOrConsoleAction of(FieldNode node) {
        PatrolOrConsoleAction action = new PatrolOrConsoleAction();
        action.attach(node);
        return action;
    }
}
