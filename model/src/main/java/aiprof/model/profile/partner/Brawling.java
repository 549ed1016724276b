package aiprof.model.profile.partner;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.Unit.FRAMES;
import static aiprof.model.field.Unit.PERCENT;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How a partner fights hand to hand. */
@Layout(reading = Reading.BY_NAME)
public final class Brawling extends Part {
    @XmlElement(name = "DodgeChance")
    @Spec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it rolls away from an attack.")
    FloatValue dodgeChance;

    @XmlElement(name = "BlockChance")
    @Spec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "40",
            means = "The chance that it guards against an attack that it does not dodge.")
    FloatValue blockChance;

    @XmlElement(name = "ComboChance")
    @Spec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "50",
            means = "The chance that it follows a blow with the next of a combo.")
    FloatValue comboChance;

    @XmlElement(name = "ThrowChance")
    @Spec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it tries a throw in place of a blow.")
    FloatValue throwChance;

    @XmlElement(name = "BreakAwayChance")
    @Spec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it rolls aside after a hit from behind, before it turns round.")
    FloatValue breakAwayChance;

    @XmlElement(name = "ShortestPause")
    @Spec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = Partner.LONGEST,
            byDefault = "10",
            means = "The least time between two of its attacks.")
    IntValue shortestPause;

    @XmlElement(name = "LongestPause")
    @Spec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = Partner.LONGEST,
            byDefault = "30",
            means = "The most time between two of its attacks.")
    IntValue longestPause;

    @XmlElement(name = "StrikeHeight")
    @Spec(
            type = ENUM,
            byDefault = "Mixed",
            means = "Where it aims: High, Low, Mixed, WhereHit (as it was last hit) or Read (where the enemy is open).")
    EnumValue<HeightHabit> strikeHeight;

    @XmlElement(name = "GuardHeight")
    @Spec(
            type = ENUM,
            byDefault = "High",
            means = "Where it guards: High, Low, Mixed, WhereHit (as it was last hit) or Read (where the blow comes).")
    EnumValue<HeightHabit> guardHeight;

    public FloatValue dodgeChance() {
        return dodgeChance;
    }

    public FloatValue blockChance() {
        return blockChance;
    }

    public FloatValue comboChance() {
        return comboChance;
    }

    public FloatValue breakAwayChance() {
        return breakAwayChance;
    }

    public FloatValue throwChance() {
        return throwChance;
    }

    public IntValue shortestPause() {
        return shortestPause;
    }

    public IntValue longestPause() {
        return longestPause;
    }

    public EnumValue<HeightHabit> strikeHeight() {
        return strikeHeight;
    }

    public EnumValue<HeightHabit> guardHeight() {
        return guardHeight;
    }
}
