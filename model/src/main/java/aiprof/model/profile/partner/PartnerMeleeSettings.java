package aiprof.model.profile.partner;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** How a partner fights hand to hand. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class PartnerMeleeSettings extends FieldGroup {
    @XmlElement(name = "DodgeChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it rolls away from an attack.")
    FloatValue dodgeChance;

    @XmlElement(name = "BlockChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "40",
            means = "The chance that it guards against an attack that it does not dodge. A player holds still for it.")
    FloatValue blockChance;

    @XmlElement(name = "ComboChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "50",
            means = "The chance that it follows a blow with the next of a combo.")
    FloatValue comboChance;

    @XmlElement(name = "ThrowChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it tries a throw in place of a blow.")
    FloatValue throwChance;

    @XmlElement(name = "BreakAwayChance")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "0",
            means = "The chance that it rolls aside after a hit from behind, before it turns round.")
    FloatValue breakAwayChance;

    @XmlElement(name = "ShortestPause")
    @FieldSpec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = SparringPartner.LONGEST,
            byDefault = "10",
            means = "The least time between two of its attacks.")
    IntValue shortestPause;

    @XmlElement(name = "LongestPause")
    @FieldSpec(
            type = INT32,
            unit = FRAMES,
            least = 0,
            most = SparringPartner.LONGEST,
            byDefault = "30",
            means = "The most time between two of its attacks.")
    IntValue longestPause;

    @XmlElement(name = "StrikeHeight")
    @FieldSpec(
            type = ENUM,
            byDefault = "Mixed",
            means = "Where it aims: High, Low, Mixed, WhereHit (as it was last hit) or Read (where the enemy is open).")
    EnumValue<MeleeHeightPreference> strikeHeight;

    @XmlElement(name = "GuardHeight")
    @FieldSpec(
            type = ENUM,
            byDefault = "High",
            means = "Where it guards: High, Low, Mixed, WhereHit (as it was last hit) or Read (where the blow comes).")
    EnumValue<MeleeHeightPreference> guardHeight;

    @XmlElement(name = "SpacingError")
    @FieldSpec(
            type = FLOAT,
            unit = DISTANCE,
            least = 0,
            most = 20,
            byDefault = "4",
            means = "The most by which a player misjudges the reach of a move.")
    FloatValue spacingError;

    @XmlElement(name = "Footwork")
    @FieldSpec(
            type = FLOAT,
            unit = PERCENT,
            least = 0,
            most = 100,
            byDefault = "50",
            means = "The chance that a player backs off between attacks to keep several enemies in front.")
    FloatValue footwork;

    public FloatValue spacingError() {
        return spacingError;
    }

    public FloatValue footwork() {
        return footwork;
    }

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

    public EnumValue<MeleeHeightPreference> strikeHeight() {
        return strikeHeight;
    }

    public EnumValue<MeleeHeightPreference> guardHeight() {
        return guardHeight;
    }
}
