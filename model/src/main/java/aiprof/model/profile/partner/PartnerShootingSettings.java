package aiprof.model.profile.partner;

import static aiprof.model.field.MeasureUnit.DEGREES;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How a partner handles a gun. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class PartnerShootingSettings extends FieldGroup {
    @XmlElement(name = "AimError")
    @FieldSpec(
            type = FLOAT,
            unit = DEGREES,
            least = 0,
            most = 45,
            byDefault = "2.5",
            means = "The most that its aim wanders, to either side and up or down.")
    FloatValue aimError;

    @XmlElement(name = "AimSpeed")
    @FieldSpec(
            type = FLOAT,
            unit = DEGREES,
            least = 0.1,
            most = 90,
            byDefault = "4",
            means = "How far it swings the gun in a frame.")
    FloatValue aimSpeed;

    @XmlElement(name = "Lead")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 200,
            byDefault = "70",
            means = "How much of the right lead it gives a moving target.")
    FloatValue lead;

    @XmlElement(name = "RecoilControl")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "50",
            means = "How much of each kick it absorbs.")
    FloatValue recoilControl;

    @XmlElement(name = "TriggerPause")
    @FieldSpec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = SparringPartner.LONGEST,
            byDefault = "18",
            means = "The least time between two pulls of the trigger.")
    IntValue triggerPause;

    @XmlElement(name = "Strafing")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "How much of the time it sidesteps while shooting or reloading.")
    FloatValue strafing;

    @XmlElement(name = "PreferredRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            least = 1,
            most = SparringPartner.FARTHEST,
            byDefault = "100",
            means = "The distance that TakePosition seeks.")
    FloatValue preferredRange;

    @XmlElement(name = "DetourRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = SparringPartner.FARTHEST,
            byDefault = "60",
            means = "How far it goes for cover or for a gun.")
    FloatValue detourRange;

    public FloatValue aimError() {
        return aimError;
    }

    public FloatValue aimSpeed() {
        return aimSpeed;
    }

    public FloatValue lead() {
        return lead;
    }

    public FloatValue recoilControl() {
        return recoilControl;
    }

    public IntValue triggerPause() {
        return triggerPause;
    }

    public FloatValue strafing() {
        return strafing;
    }

    public FloatValue preferredRange() {
        return preferredRange;
    }

    public FloatValue detourRange() {
        return detourRange;
    }
}
