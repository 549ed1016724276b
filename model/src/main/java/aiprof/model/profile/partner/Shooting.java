package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.Unit.DEGREES;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FRAMES;
import static aiprof.model.field.Unit.PERCENT;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How a partner handles a gun. */
@Layout(reading = Reading.BY_NAME)
public final class Shooting extends Part {
    @XmlElement(name = "AimError")
    @Spec(
            type = FLOAT,
            unit = DEGREES,
            least = 0,
            most = 45,
            byDefault = "2.5",
            means = "The most that its aim wanders, to either side and up or down.")
    FloatValue aimError;

    @XmlElement(name = "AimSpeed")
    @Spec(
            type = FLOAT,
            unit = DEGREES,
            least = 0.1,
            most = 90,
            byDefault = "4",
            means = "How far it swings the gun in a frame.")
    FloatValue aimSpeed;

    @XmlElement(name = "Lead")
    @Spec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 200,
            byDefault = "70",
            means = "How much of the right lead it gives a moving target.")
    FloatValue lead;

    @XmlElement(name = "RecoilControl")
    @Spec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "50",
            means = "How much of each kick it absorbs.")
    FloatValue recoilControl;

    @XmlElement(name = "TriggerPause")
    @Spec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = Partner.LONGEST,
            byDefault = "18",
            means = "The least time between two pulls of the trigger.")
    IntValue triggerPause;

    @XmlElement(name = "Strafing")
    @Spec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "How much of the time it sidesteps while shooting or reloading.")
    FloatValue strafing;

    @XmlElement(name = "PreferredRange")
    @Spec(
            type = FLOAT,
            unit = DISTANCE,
            least = 1,
            most = Partner.FARTHEST,
            byDefault = "100",
            means = "The distance that TakePosition seeks.")
    FloatValue preferredRange;

    @XmlElement(name = "DetourRange")
    @Spec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = Partner.FARTHEST,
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
