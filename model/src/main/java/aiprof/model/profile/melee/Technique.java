package aiprof.model.profile.melee;

import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.UINT32;
import static aiprof.model.field.Unit.FRAMES;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.game.TechniqueFlag;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlElements;
import java.util.Collections;
import java.util.List;

/** A sequence of moves that an AI picks as a whole. */
@Layout(bytes = 88)
public final class Technique extends Part {
    @XmlElement(name = "Name")
    @Spec(type = STRING, bytes = 64, at = 0, means = "A label.")
    TextValue name;

    @XmlElement(name = "Flags")
    @Spec(
            type = FLAGS,
            bytes = 4,
            at = 64,
            means =
                    "Interruptible stops a combo that would miss, GenerousDir widens its direction, and Fearless does nothing.")
    FlagsValue<TechniqueFlag> flags;

    @XmlElement(name = "Weight")
    @Spec(type = UINT32, at = 68, means = "The base weight. Only its ratio to the others in the same list matters.")
    IntValue weight;

    @XmlElement(name = "Importance")
    @Spec(type = UINT32, at = 72, dead = true, means = "Never read.")
    IntValue importance;

    @XmlElement(name = "RepeatDelay")
    @Spec(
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
    @Spec(at = 80, means = "The moves, in order.")
    List<Move> moves;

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

    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }
}
