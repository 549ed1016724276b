package aiprof.model.profile.particle;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.OPAQUE;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.Unit.SPEED;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.game.EmitterFlag;
import aiprof.model.game.EmitterOrientation;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.List;
import java.util.Optional;

/** What a particle emits, and how. */
@Layout(bytes = 444, reading = Reading.BY_NAME)
public final class Emitter extends Part {
    @XmlElement(name = "Class")
    @Spec(type = STRING, bytes = 64, at = 0, refers = "PAR3", means = "The emitted particle class, without a tag.")
    TextValue particleClass;

    @XmlElement(name = "Flags")
    @Spec(
            type = FLAGS,
            bytes = 4,
            at = 68,
            lenient = true,
            means = "EmitWithParentVelocity adds the shooter's own velocity.")
    FlagsValue<EmitterFlag> flags;

    @XmlElement(name = "TurnOffTreshold")
    @Spec(
            type = INT16,
            at = 72,
            means = "The number of particles after which it stops, with the flag TurnOffAtTreshold.")
    IntValue turnOffThreshold;

    @XmlElement(name = "Probability")
    @Spec(type = FLOAT, at = 74, means = "The chance of each emission, from 0 to 1. Left out, it is 0.")
    FloatValue probability;

    @XmlElement(name = "Copies")
    @Spec(type = FLOAT, at = 76, means = "How many particles each emission makes.")
    FloatValue copies;

    @XmlElement(name = "LinkTo")
    @Spec(type = OPAQUE, at = 80, means = "What the new particle is linked to.")
    TextValue linkTo;

    @XmlElementWrapper(name = "Rate")
    @XmlElement(name = "Mode")
    @Spec(items = ParticleItems.Rates.class, at = 84, capacity = 1, means = "When it emits.")
    List<ParticleCall> rate;

    @XmlElementWrapper(name = "Position")
    @XmlElement(name = "Mode")
    @Spec(items = ParticleItems.Positions.class, at = 88, capacity = 1, means = "Where the new particle starts.")
    List<ParticleCall> position;

    @XmlElementWrapper(name = "Direction")
    @XmlElement(name = "Mode")
    @Spec(
            items = ParticleItems.Directions.class,
            at = 92,
            capacity = 1,
            means = "Which way the new particle flies. Inaccurate is the cone that a shooter's skill scales.")
    List<ParticleCall> direction;

    @XmlElementWrapper(name = "Speed")
    @XmlElement(name = "Mode")
    @Spec(
            items = ParticleItems.Speeds.class,
            at = 96,
            capacity = 1,
            unit = SPEED,
            means = "How fast the new particle flies.")
    List<ParticleCall> speed;

    @XmlElement(name = "Orientation")
    @Spec(type = ENUM, bytes = 4, at = 100, lenient = true, means = "Which way the new particle faces.")
    EnumValue<EmitterOrientation> orientation;

    @XmlElement(name = "OrientationUp")
    @Spec(type = ENUM, bytes = 4, at = 104, lenient = true, means = "Which way is up for the new particle.")
    EnumValue<EmitterOrientation> orientationUp;

    public TextValue particleClass() {
        return particleClass;
    }

    public FlagsValue<EmitterFlag> flags() {
        return flags;
    }

    public FloatValue probability() {
        return probability;
    }

    public FloatValue copies() {
        return copies;
    }

    public Optional<ParticleCall> rate() {
        return rate.stream().findFirst();
    }

    public Optional<ParticleCall> position() {
        return position.stream().findFirst();
    }

    public Optional<ParticleCall> direction() {
        return direction.stream().findFirst();
    }

    public Optional<ParticleCall> speed() {
        return speed.stream().findFirst();
    }
}
