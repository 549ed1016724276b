package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.ENUM;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.profile.game.AlertLevel;
import jakarta.xml.bind.annotation.XmlElement;

/** The alert levels that change what an AI does. */
@GroupLayout(bytes = 16)
public final class AlertSettings extends FieldGroup {
    @XmlElement(name = "Initial")
    @FieldSpec(type = ENUM, bytes = 4, at = 0, means = "The alert level at the start.")
    EnumValue<AlertLevel> initial;

    @XmlElement(name = "Minimal")
    @FieldSpec(type = ENUM, bytes = 4, at = 4, means = "Alert never decays below this, but is not raised to it.")
    EnumValue<AlertLevel> minimal;

    @XmlElement(name = "JobStart")
    @FieldSpec(type = ENUM, bytes = 4, at = 8, means = "Below this level the AI idles instead of doing its job.")
    EnumValue<AlertLevel> jobStart;

    @XmlElement(name = "Investigate")
    @FieldSpec(type = ENUM, bytes = 4, at = 12, means = "From this level up the AI pursues a contact.")
    EnumValue<AlertLevel> investigate;

    public EnumValue<AlertLevel> initial() {
        return initial;
    }

    public EnumValue<AlertLevel> minimal() {
        return minimal;
    }

    public EnumValue<AlertLevel> jobStart() {
        return jobStart;
    }

    public EnumValue<AlertLevel> investigate() {
        return investigate;
    }
}
