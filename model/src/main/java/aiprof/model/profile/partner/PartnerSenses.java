package aiprof.model.profile.partner;

import static aiprof.model.field.MeasureUnit.DEGREES;
import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A partner's perception and decision speed. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class PartnerSenses extends FieldGroup {
    @XmlElement(name = "SightRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = SparringPartner.FARTHEST,
            byDefault = "500",
            means = "How far it sees.")
    FloatValue sightRange;

    @XmlElement(name = "SightWidth")
    @FieldSpec(
            type = FLOAT,
            unit = DEGREES,
            least = 0,
            most = 360,
            byDefault = "120",
            means = "The whole width of its cone of sight.")
    FloatValue sightWidth;

    @XmlElement(name = "SightHeight")
    @FieldSpec(
            type = FLOAT,
            unit = DEGREES,
            least = 0,
            most = 180,
            byDefault = "60",
            means = "The whole height of its cone of sight.")
    FloatValue sightHeight;

    @XmlElement(name = "NearRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = SparringPartner.FARTHEST,
            byDefault = "0",
            means = "Within this it sees all round, as a player does whose camera is behind them.")
    FloatValue nearRange;

    @XmlElement(name = "StillRange")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = SparringPartner.FARTHEST,
            byDefault = "10000",
            means = "Beyond this it sees others only while they move or fire.")
    FloatValue stillRange;

    @XmlElement(name = "Hearing")
    @FieldSpec(
            type = FLOAT,
            unit = FACTOR,
            least = 0,
            most = 100,
            byDefault = "1",
            means = "What the radius of every sound is multiplied by.")
    FloatValue hearing;

    @XmlElement(name = "Memory")
    @FieldSpec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = SparringPartner.LONGEST,
            byDefault = "1200",
            means = "How long it remembers someone whom it neither sees nor hears.")
    IntValue memory;

    @XmlElement(name = "ThinkInterval")
    @FieldSpec(
            type = INT32,
            unit = FRAMES,
            least = 1,
            most = 600,
            byDefault = "12",
            means = "The time between two looks, each followed by a decision.")
    IntValue thinkInterval;

    @XmlElement(name = "ReactionTime")
    @FieldSpec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = 600,
            byDefault = "18",
            means = "The time to attack someone who comes into view, and to follow a change of course.")
    IntValue reactionTime;

    public FloatValue sightRange() {
        return sightRange;
    }

    public FloatValue sightWidth() {
        return sightWidth;
    }

    public FloatValue sightHeight() {
        return sightHeight;
    }

    public FloatValue nearRange() {
        return nearRange;
    }

    public FloatValue stillRange() {
        return stillRange;
    }

    public FloatValue hearing() {
        return hearing;
    }

    public IntValue memory() {
        return memory;
    }

    public IntValue thinkInterval() {
        return thinkInterval;
    }

    public IntValue reactionTime() {
        return reactionTime;
    }
}
