package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.LostBehavior;
import aiprof.model.profile.game.PursuitMode;
import jakarta.xml.bind.annotation.XmlElement;

/** How an AI pursues a contact that it cannot see. Seen and Unseen really mean high and low alert. */
@GroupLayout(bytes = 20)
public final class PursuitSettings extends FieldGroup {
    @XmlElement(name = "StrongUnseen")
    @FieldSpec(type = ENUM, bytes = 4, at = 0, means = "The mode for a strong contact while alert is below Medium.")
    EnumValue<PursuitMode> strongUnseen;

    @XmlElement(name = "WeakUnseen")
    @FieldSpec(type = ENUM, bytes = 4, at = 4, means = "The mode for a weak contact while alert is below Medium.")
    EnumValue<PursuitMode> weakUnseen;

    @XmlElement(name = "StrongSeen")
    @FieldSpec(type = ENUM, bytes = 4, at = 8, means = "The mode for a strong contact while alert is Medium or above.")
    EnumValue<PursuitMode> strongSeen;

    @XmlElement(name = "WeakSeen")
    @FieldSpec(type = ENUM, bytes = 4, at = 12, means = "The mode for a weak contact while alert is Medium or above.")
    EnumValue<PursuitMode> weakSeen;

    @XmlElement(name = "Lost")
    @FieldSpec(type = ENUM, bytes = 4, at = 16, means = "What the AI does once the contact is forgotten.")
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
