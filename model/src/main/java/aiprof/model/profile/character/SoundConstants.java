package aiprof.model.profile.character;

import static aiprof.model.field.MeasureUnit.PERCENT;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT8;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** An AI's vocalizations and how often it makes them. */
@GroupLayout(bytes = 332)
public final class SoundConstants extends FieldGroup {
    @XmlElement(name = "TauntProbability")
    @FieldSpec(type = UINT8, at = 0, unit = PERCENT, means = "The chance of speaking with a taunt.")
    IntValue tauntProbability;

    @XmlElement(name = "AlertProbability")
    @FieldSpec(type = UINT8, at = 1, unit = PERCENT, means = "The chance of speaking when alerted.")
    IntValue alertProbability;

    @XmlElement(name = "StartleProbability")
    @FieldSpec(type = UINT8, at = 2, unit = PERCENT, means = "The chance of speaking when startled.")
    IntValue startleProbability;

    @XmlElement(name = "CheckBodyProbability")
    @FieldSpec(type = UINT8, at = 3, unit = PERCENT, means = "The chance of speaking over a body after a melee kill.")
    IntValue checkBodyProbability;

    @XmlElement(name = "PursueProbability")
    @FieldSpec(type = UINT8, at = 4, unit = PERCENT, means = "The chance of speaking in pursuit.")
    IntValue pursueProbability;

    @XmlElement(name = "CoverProbability")
    @FieldSpec(type = UINT8, at = 5, unit = PERCENT, means = "The chance of speaking when taking cover.")
    IntValue coverProbability;

    @XmlElement(name = "SuperPunchProbability")
    @FieldSpec(type = UINT8, at = 6, unit = PERCENT, means = "The chance of shouting with the special punch.")
    IntValue superPunchProbability;

    @XmlElement(name = "SuperKickProbability")
    @FieldSpec(type = UINT8, at = 7, unit = PERCENT, means = "The chance of shouting with the special kick.")
    IntValue superKickProbability;

    @XmlElement(name = "Super3Probability")
    @FieldSpec(type = UINT8, at = 8, unit = PERCENT, means = "The chance of shouting with the third special move.")
    IntValue super3Probability;

    @XmlElement(name = "Super4Probability")
    @FieldSpec(type = UINT8, at = 9, unit = PERCENT, means = "The chance of shouting with the fourth special move.")
    IntValue super4Probability;

    @XmlElement(name = "TauntSound")
    @FieldSpec(type = STRING, bytes = 32, at = 12, means = "The sound of a taunt.")
    TextValue tauntSound;

    @XmlElement(name = "AlertSound")
    @FieldSpec(type = STRING, bytes = 32, at = 44, means = "The sound when alerted.")
    TextValue alertSound;

    @XmlElement(name = "StartleSound")
    @FieldSpec(type = STRING, bytes = 32, at = 76, means = "The sound when startled.")
    TextValue startleSound;

    @XmlElement(name = "CheckBodySound")
    @FieldSpec(type = STRING, bytes = 32, at = 108, means = "The sound over a body.")
    TextValue checkBodySound;

    @XmlElement(name = "PursueSound")
    @FieldSpec(type = STRING, bytes = 32, at = 140, means = "The sound in pursuit.")
    TextValue pursueSound;

    @XmlElement(name = "CoverSound")
    @FieldSpec(type = STRING, bytes = 32, at = 172, means = "The sound when taking cover.")
    TextValue coverSound;

    @XmlElement(name = "SuperPunchSound")
    @FieldSpec(type = STRING, bytes = 32, at = 204, means = "The shout of the special punch.")
    TextValue superPunchSound;

    @XmlElement(name = "SuperKickSound")
    @FieldSpec(type = STRING, bytes = 32, at = 236, means = "The shout of the special kick.")
    TextValue superKickSound;

    @XmlElement(name = "Super3Sound")
    @FieldSpec(type = STRING, bytes = 32, at = 268, means = "The shout of the third special move.")
    TextValue super3Sound;

    @XmlElement(name = "Super4Sound")
    @FieldSpec(type = STRING, bytes = 32, at = 300, means = "The shout of the fourth special move.")
    TextValue super4Sound;

    public IntValue checkBodyProbability() {
        return checkBodyProbability;
    }
}
