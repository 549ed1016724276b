package aiprof.model.profile.character;

import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT8;
import static aiprof.model.field.Unit.PERCENT;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;

/** An AI's vocalizations and how often it makes them. */
@Layout(bytes = 332)
public final class SoundConstants extends Part {
    @XmlElement(name = "TauntProbability")
    @Spec(type = UINT8, at = 0, unit = PERCENT, means = "The chance of speaking with a taunt.")
    IntValue tauntProbability;

    @XmlElement(name = "AlertProbability")
    @Spec(type = UINT8, at = 1, unit = PERCENT, means = "The chance of speaking when alerted.")
    IntValue alertProbability;

    @XmlElement(name = "StartleProbability")
    @Spec(type = UINT8, at = 2, unit = PERCENT, means = "The chance of speaking when startled.")
    IntValue startleProbability;

    @XmlElement(name = "CheckBodyProbability")
    @Spec(type = UINT8, at = 3, unit = PERCENT, means = "The chance of speaking over a body after a melee kill.")
    IntValue checkBodyProbability;

    @XmlElement(name = "PursueProbability")
    @Spec(type = UINT8, at = 4, unit = PERCENT, means = "The chance of speaking in pursuit.")
    IntValue pursueProbability;

    @XmlElement(name = "CoverProbability")
    @Spec(type = UINT8, at = 5, unit = PERCENT, means = "The chance of speaking when taking cover.")
    IntValue coverProbability;

    @XmlElement(name = "SuperPunchProbability")
    @Spec(type = UINT8, at = 6, unit = PERCENT, means = "The chance of shouting with the special punch.")
    IntValue superPunchProbability;

    @XmlElement(name = "SuperKickProbability")
    @Spec(type = UINT8, at = 7, unit = PERCENT, means = "The chance of shouting with the special kick.")
    IntValue superKickProbability;

    @XmlElement(name = "Super3Probability")
    @Spec(type = UINT8, at = 8, unit = PERCENT, means = "The chance of shouting with the third special move.")
    IntValue super3Probability;

    @XmlElement(name = "Super4Probability")
    @Spec(type = UINT8, at = 9, unit = PERCENT, means = "The chance of shouting with the fourth special move.")
    IntValue super4Probability;

    @XmlElement(name = "TauntSound")
    @Spec(type = STRING, bytes = 32, at = 12, means = "The sound of a taunt.")
    TextValue tauntSound;

    @XmlElement(name = "AlertSound")
    @Spec(type = STRING, bytes = 32, at = 44, means = "The sound when alerted.")
    TextValue alertSound;

    @XmlElement(name = "StartleSound")
    @Spec(type = STRING, bytes = 32, at = 76, means = "The sound when startled.")
    TextValue startleSound;

    @XmlElement(name = "CheckBodySound")
    @Spec(type = STRING, bytes = 32, at = 108, means = "The sound over a body.")
    TextValue checkBodySound;

    @XmlElement(name = "PursueSound")
    @Spec(type = STRING, bytes = 32, at = 140, means = "The sound in pursuit.")
    TextValue pursueSound;

    @XmlElement(name = "CoverSound")
    @Spec(type = STRING, bytes = 32, at = 172, means = "The sound when taking cover.")
    TextValue coverSound;

    @XmlElement(name = "SuperPunchSound")
    @Spec(type = STRING, bytes = 32, at = 204, means = "The shout of the special punch.")
    TextValue superPunchSound;

    @XmlElement(name = "SuperKickSound")
    @Spec(type = STRING, bytes = 32, at = 236, means = "The shout of the special kick.")
    TextValue superKickSound;

    @XmlElement(name = "Super3Sound")
    @Spec(type = STRING, bytes = 32, at = 268, means = "The shout of the third special move.")
    TextValue super3Sound;

    @XmlElement(name = "Super4Sound")
    @Spec(type = STRING, bytes = 32, at = 300, means = "The shout of the fourth special move.")
    TextValue super4Sound;

    public IntValue checkBodyProbability() {
        return checkBodyProbability;
    }
}
