package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** The ids of a character's combat, melee and neutral profiles. */
@GroupLayout(bytes = 6)
public final class BehaviorProfileIds extends FieldGroup {
    @XmlElement(name = "CombatId")
    @FieldSpec(
            type = INT16,
            at = 0,
            refers = "CMBT",
            ifMissing = "The game gives %s a built-in one that holds and fires, not its class's.",
            means = "The combat profile. If it is missing, the game uses a built-in one, not the class's.")
    IntValue combatId;

    @XmlElement(name = "MeleeId")
    @FieldSpec(
            type = INT16,
            at = 2,
            refers = "MELE",
            ifMissing = "so %s cannot fight hand to hand.",
            none = "-1",
            means = "The melee profile; -1 is none. If it is missing, the AI cannot fight hand to hand.")
    IntValue meleeId;

    @XmlElement(name = "NeutralId")
    @FieldSpec(
            type = INT16,
            at = 4,
            refers = "NEUT",
            ifMissing = "so %s has nothing to say.",
            harm = FieldSpec.Harm.WARNING,
            none = "-1",
            means = "The conversation that the AI has with the player; -1 is none.")
    IntValue neutralId;

    public IntValue combatId() {
        return combatId;
    }

    public IntValue meleeId() {
        return meleeId;
    }

    public IntValue neutralId() {
        return neutralId;
    }
}
