package aiprof.model.profile.partner;

import static aiprof.model.field.MeasureUnit.DEGREES;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.ScalarType.FLOAT;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import jakarta.xml.bind.annotation.XmlElement;

/** The settings that apply while a partner snipes. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class PartnerSnipingSettings extends FieldGroup {
    @XmlElement(name = "ScopeRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = SparringPartner.FARTHEST,
            byDefault = "1000",
            means = "How far it sees, moving or not.")
    FloatValue scopeRange;

    @XmlElement(name = "ScopeWidth")
    @FieldSpec(
            type = FLOAT,
            unit = DEGREES,
            least = 0,
            most = 180,
            byDefault = "30",
            means = "The whole width and height of its view.")
    FloatValue scopeWidth;

    @XmlElement(name = "ThinkRate")
    @FieldSpec(
            type = FLOAT,
            unit = FACTOR,
            least = 1,
            most = 100,
            byDefault = "3",
            means = "How many times as often it looks and decides.")
    FloatValue thinkRate;

    @XmlElement(name = "Steadiness")
    @FieldSpec(
            type = FLOAT,
            unit = FACTOR,
            least = 1,
            most = 100,
            byDefault = "6",
            means = "What AimError is divided by.")
    FloatValue steadiness;

    public FloatValue scopeRange() {
        return scopeRange;
    }

    public FloatValue scopeWidth() {
        return scopeWidth;
    }

    public FloatValue thinkRate() {
        return thinkRate;
    }

    public FloatValue steadiness() {
        return steadiness;
    }
}
