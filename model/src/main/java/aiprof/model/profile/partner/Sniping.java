package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.Unit.DEGREES;
import static aiprof.model.field.Unit.DISTANCE;
import static aiprof.model.field.Unit.FACTOR;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.FloatValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The settings that apply while a partner snipes. */
@Layout(reading = Reading.BY_NAME)
public final class Sniping extends Part {
    @XmlElement(name = "ScopeRange")
    @Spec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = Partner.FARTHEST,
            byDefault = "1000",
            means = "How far it sees, moving or not.")
    FloatValue scopeRange;

    @XmlElement(name = "ScopeWidth")
    @Spec(
            type = FLOAT,
            unit = DEGREES,
            least = 0,
            most = 180,
            byDefault = "30",
            means = "The whole width and height of its view.")
    FloatValue scopeWidth;

    @XmlElement(name = "ThinkRate")
    @Spec(
            type = FLOAT,
            unit = FACTOR,
            least = 1,
            most = 100,
            byDefault = "3",
            means = "How many times as often it looks and decides.")
    FloatValue thinkRate;

    @XmlElement(name = "Steadiness")
    @Spec(type = FLOAT, unit = FACTOR, least = 1, most = 100, byDefault = "6", means = "What AimError is divided by.")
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
