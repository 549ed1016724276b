package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.FACTOR;
import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.MeasureUnit.HIT_POINTS;
import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** A class's pain sounds. */
@GroupLayout(bytes = 172)
public final class HurtSoundConstants extends FieldGroup {
    @XmlElement(name = "BasePercentage")
    @FieldSpec(type = INT16, at = 0, unit = PERCENT, means = "The chance of a cry at the least damage.")
    IntValue basePercentage;

    @XmlElement(name = "MaxPercentage")
    @FieldSpec(type = INT16, at = 2, unit = PERCENT, means = "The highest chance of a cry.")
    IntValue maxPercentage;

    @XmlElement(name = "PercentageThreshold")
    @FieldSpec(type = INT16, at = 4, unit = HIT_POINTS, means = "The damage at which the highest chance applies.")
    IntValue percentageThreshold;

    @XmlElement(name = "Timer")
    @FieldSpec(type = INT16, at = 6, unit = FRAMES, means = "How long earlier cries are remembered.")
    IntValue timer;

    @XmlElement(name = "MinTimer")
    @FieldSpec(type = INT16, at = 8, unit = FRAMES, means = "The shortest time between cries.")
    IntValue minTimer;

    @XmlElement(name = "MaxLight")
    @FieldSpec(type = INT16, at = 10, means = "The most light cries in a row.")
    IntValue maxLight;

    @XmlElement(name = "MaxMedium")
    @FieldSpec(type = INT16, at = 12, means = "The most medium cries in a row.")
    IntValue maxMedium;

    @XmlElement(name = "DeathChance")
    @FieldSpec(type = INT16, at = 14, unit = PERCENT, means = "The chance of a cry at death.")
    IntValue deathChance;

    @XmlElement(name = "VolumeTreshold")
    @FieldSpec(type = INT16, at = 16, unit = HIT_POINTS, means = "The damage of a cry at full volume.")
    IntValue volumeTreshold;

    @XmlElement(name = "MediumTreshold")
    @FieldSpec(type = INT16, at = 18, unit = HIT_POINTS, means = "The damage of a medium cry.")
    IntValue mediumTreshold;

    @XmlElement(name = "HeavyTreshold")
    @FieldSpec(type = INT16, at = 20, unit = HIT_POINTS, means = "The damage of a heavy cry.")
    IntValue heavyTreshold;

    @XmlElement(name = "MinVolume")
    @FieldSpec(type = FLOAT, at = 24, unit = FACTOR, means = "The volume of the softest cry.")
    FloatValue minVolume;

    @XmlElement(name = "LightSound")
    @FieldSpec(type = STRING, bytes = 32, at = 28, means = "The sound of a light cry.")
    TextValue lightSound;

    @XmlElement(name = "MediumSound")
    @FieldSpec(type = STRING, bytes = 32, at = 60, means = "The sound of a medium cry.")
    TextValue mediumSound;

    @XmlElement(name = "HeavySound")
    @FieldSpec(type = STRING, bytes = 32, at = 92, means = "The sound of a heavy cry.")
    TextValue heavySound;

    @XmlElement(name = "DeathSound")
    @FieldSpec(type = STRING, bytes = 32, at = 124, means = "The sound at death.")
    TextValue deathSound;
}
