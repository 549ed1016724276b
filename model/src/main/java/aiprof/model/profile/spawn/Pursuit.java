package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.game.LostBehavior;
import aiprof.model.game.PursuitMode;
import aiprof.model.value.EnumValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How an AI pursues a contact that it cannot see. Seen and Unseen really mean high and low alert. */
@Layout(bytes = 20)
public final class Pursuit extends Part {
    @XmlElement(name = "StrongUnseen")
    @Spec(type = ENUM, bytes = 4, at = 0, means = "The mode for a strong contact while alert is below Medium.")
    EnumValue<PursuitMode> strongUnseen;

    @XmlElement(name = "WeakUnseen")
    @Spec(type = ENUM, bytes = 4, at = 4, means = "The mode for a weak contact while alert is below Medium.")
    EnumValue<PursuitMode> weakUnseen;

    @XmlElement(name = "StrongSeen")
    @Spec(type = ENUM, bytes = 4, at = 8, means = "The mode for a strong contact while alert is Medium or above.")
    EnumValue<PursuitMode> strongSeen;

    @XmlElement(name = "WeakSeen")
    @Spec(type = ENUM, bytes = 4, at = 12, means = "The mode for a weak contact while alert is Medium or above.")
    EnumValue<PursuitMode> weakSeen;

    @XmlElement(name = "Lost")
    @Spec(type = ENUM, bytes = 4, at = 16, means = "What the AI does once the contact is forgotten.")
    EnumValue<LostBehavior> lost;

    public EnumValue<PursuitMode> strongUnseen() {
        return strongUnseen;
    }

    public EnumValue<PursuitMode> weakUnseen() {
        return weakUnseen;
    }

    public EnumValue<PursuitMode> strongSeen() {
        return strongSeen;
    }

    public EnumValue<PursuitMode> weakSeen() {
        return weakSeen;
    }

    public EnumValue<LostBehavior> lost() {
        return lost;
    }
}
