package aiprof.model.profile.melee;

import static aiprof.model.field.MeasureUnit.FRAMES;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT32;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.TechniqueFlag;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlElements;
import java.util.Collections;
import java.util.List;

/** A sequence of moves that an AI picks as a whole. */
@GroupLayout(bytes = 88)
public final class Technique extends FieldGroup {
    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 64, at = 0, means = "A label.")
    TextValue name;

    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 64,
            means =
                    "Interruptible stops a combo that would miss, GenerousDir widens its direction, and Fearless does nothing.")
    FlagsValue<TechniqueFlag> flags;

    @XmlElement(name = "Weight")
    @FieldSpec(
            type = UINT32,
            at = 68,
            means = "The base weight. Only its ratio to the others in the same list matters.")
    IntValue weight;

    @XmlElement(name = "Importance")
    @FieldSpec(type = UINT32, at = 72, dead = true, means = "Never read.")
    IntValue importance;

    @XmlElement(name = "RepeatDelay")
    @FieldSpec(
            type = UINT32,
            at = 76,
            unit = FRAMES,
            means = "The cooldown after the technique is performed. At most 32 techniques of a profile can have one.")
    IntValue repeatDelay;

    @XmlElementWrapper(name = "Moves")
    @XmlElements({
        @XmlElement(name = "Attack", type = AttackMove.class),
        @XmlElement(name = "Position", type = PositionMove.class),
        @XmlElement(name = "Maneuver", type = ManeuverMove.class),
        @XmlElement(name = "Evade", type = EvadeMove.class),
        @XmlElement(name = "Throw", type = ThrowMove.class)
    })
    @FieldSpec(at = 80, means = "The moves, in order.")
    List<TechniqueMove> moves;

    public TextValue name() {
        return name;
    }

    public FlagsValue<TechniqueFlag> flags() {
        return flags;
    }

    public IntValue weight() {
        return weight;
    }

    public IntValue repeatDelay() {
        return repeatDelay;
    }

    public List<TechniqueMove> moves() {
        return Collections.unmodifiableList(moves);
    }
}
