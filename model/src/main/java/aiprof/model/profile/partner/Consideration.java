package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Adds to an action's score while an input is within limits. */
@GroupLayout(reading = ChildMatching.ATTRIBUTES)
public final class Consideration extends FieldGroup {
    @XmlAttribute(name = "Input")
    @FieldSpec(type = ENUM, means = "What is looked at.")
    EnumValue<ConsiderationInput> input;

    @XmlAttribute(name = "Above")
    @FieldSpec(
            type = FLOAT,
            least = -1,
            most = SparringPartner.LONGEST,
            optional = true,
            means = "It holds only while the input is above this.")
    FloatValue above;

    @XmlAttribute(name = "Below")
    @FieldSpec(
            type = FLOAT,
            least = -1,
            most = SparringPartner.LONGEST,
            optional = true,
            means = "It holds only while the input is below this.")
    FloatValue below;

    @XmlAttribute(name = "Is")
    @FieldSpec(
            type = FLOAT,
            least = 0,
            most = SparringPartner.LONGEST,
            optional = true,
            means = "It holds only while the input is exactly this. Yes is 1, and no is 0.")
    FloatValue is;

    @XmlAttribute(name = "Fade")
    @FieldSpec(
            type = FLOAT,
            least = 0,
            most = SparringPartner.LONGEST,
            byDefault = "0",
            means = "Outside its limits it fades to nothing over this much of the input.")
    FloatValue fade;

    @XmlAttribute(name = "Add")
    @FieldSpec(
            type = FLOAT,
            least = -2,
            most = 2,
            byDefault = "-1",
            means = "What it adds to the score while it holds.")
    FloatValue add;

    public EnumValue<ConsiderationInput> input() {
        return input;
    }

    public FloatValue above() {
        return above;
    }

    public FloatValue below() {
        return below;
    }

    public FloatValue is() {
        return is;
    }

    public FloatValue fade() {
        return fade;
    }

    public FloatValue add() {
        return add;
    }
}
