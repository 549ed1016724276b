package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The ids of a character's combat, melee and neutral profiles. */
@Layout(bytes = 6)
public final class ProfileIds extends Part {
    @XmlElement(name = "CombatId")
    @Spec(
            type = INT16,
            at = 0,
            refers = "CMBT",
            means = "The combat profile. If it is missing, the game uses a built-in one, not the class's.")
    IntValue combatId;

    @XmlElement(name = "MeleeId")
    @Spec(
            type = INT16,
            at = 2,
            refers = "MELE",
            means = "The melee profile; -1 is none. If it is missing, the AI cannot fight hand to hand.")
    IntValue meleeId;

    @XmlElement(name = "NeutralId")
    @Spec(type = INT16, at = 4, means = "The neutral behaviour, for talking to the player.")
    IntValue neutralId;

    public IntValue combatId() {
        return combatId;
    }

    public IntValue meleeId() {
        return meleeId;
    }
}
