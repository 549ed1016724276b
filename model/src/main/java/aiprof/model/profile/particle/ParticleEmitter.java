package aiprof.model.profile.particle;

import static aiprof.model.field.MeasureUnit.SPEED;
import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.FLAGS;
import static aiprof.model.field.ScalarType.FLOAT;
import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.profile.game.EmitterOrientation;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.List;
import java.util.Optional;

/** What a particle emits, and how. */
@GroupLayout(bytes = 444, reading = ChildMatching.BY_NAME)
public final class ParticleEmitter extends FieldGroup {
    /** A probability of 1, as it is stored. */
    public static final float CERTAIN = 65_535f;

    @XmlElement(name = "Class")
    @FieldSpec(
            type = STRING,
            bytes = 64,
            at = 0,
            refers = "PAR3",
            ifMissing = "The emitter emits nothing.",
            harm = FieldSpec.Harm.WARNING,
            none = "",
            means = "The emitted particle class, without a tag.")
    TextValue particleClass;

    @XmlElement(name = "Flags")
    @FieldSpec(
            type = FLAGS,
            bytes = 4,
            at = 68,
            lenient = true,
            means = "EmitWithParentVelocity adds the shooter's own velocity.")
    FlagsValue<EmitterFlag> flags;

    @XmlElement(name = "TurnOffTreshold")
    @FieldSpec(
            type = INT16,
            at = 72,
            means =
                    "The number of bursts after which it stops, with the flags IncreaseParticleCount and TurnOffAtTreshold.")
    IntValue turnOffThreshold;

    @XmlElement(name = "Probability")
    @FieldSpec(type = FLOAT, at = 74, means = "The chance of each burst, from 0 to 1. Left out, it is 0.")
    FloatValue probability;

    @XmlElement(name = "Copies")
    @FieldSpec(
            type = FLOAT,
            at = 76,
            means = "How many particles each burst makes. A fraction is the chance of one more.")
    FloatValue copies;

    @XmlElement(name = "LinkTo")
    @FieldSpec(
            type = STRING,
            at = 80,
            means = "What the new particle is linked to: nothing, this, link, or the number of an emitter.")
    TextValue linkTo;

    @XmlElementWrapper(name = "Rate")
    @XmlElement(name = "Mode")
    @FieldSpec(items = ParticleListItemTypes.Rates.class, at = 84, capacity = 1, means = "When it emits.")
    List<ParticleActionOrEmitterMode> rate;

    @XmlElementWrapper(name = "Position")
    @XmlElement(name = "Mode")
    @FieldSpec(
            items = ParticleListItemTypes.Positions.class,
            at = 88,
            capacity = 1,
            means = "Where the new particle starts.")
    List<ParticleActionOrEmitterMode> position;

    @XmlElementWrapper(name = "Direction")
    @XmlElement(name = "Mode")
    @FieldSpec(
            items = ParticleListItemTypes.Directions.class,
            at = 92,
            capacity = 1,
            means = "Which way the new particle flies. Inaccurate is the cone that a shooter's skill scales.")
    List<ParticleActionOrEmitterMode> direction;

    @XmlElementWrapper(name = "Speed")
    @XmlElement(name = "Mode")
    @FieldSpec(
            items = ParticleListItemTypes.Speeds.class,
            at = 96,
            capacity = 1,
            unit = SPEED,
            means = "How fast the new particle flies.")
    List<ParticleActionOrEmitterMode> speed;

    @XmlElement(name = "Orientation")
    @FieldSpec(type = ENUM, bytes = 4, at = 100, lenient = true, means = "Which way the new particle faces.")
    EnumValue<EmitterOrientation> orientation;

    @XmlElement(name = "OrientationUp")
    @FieldSpec(type = ENUM, bytes = 4, at = 104, lenient = true, means = "Which way is up for the new particle.")
    EnumValue<EmitterOrientation> orientationUp;

    /** A probability is stored in 65,535ths, rounded towards 0. */
    public static int storedProbability(float probability) {
        return (int) (probability * CERTAIN);
    }

    public TextValue particleClass() {
        return particleClass;
    }

    public FlagsValue<EmitterFlag> flags() {
        return flags;
    }

    public IntValue turnOffThreshold() {
        return turnOffThreshold;
    }

    public EnumValue<EmitterOrientation> orientation() {
        return orientation;
    }

    public EnumValue<EmitterOrientation> orientationUp() {
        return orientationUp;
    }

    public FloatValue probability() {
        return probability;
    }

    public FloatValue copies() {
        return copies;
    }

    public Optional<ParticleActionOrEmitterMode> rate() {
        return rate.stream().findFirst();
    }

    public Optional<ParticleActionOrEmitterMode> position() {
        return position.stream().findFirst();
    }

    public Optional<ParticleActionOrEmitterMode> direction() {
        return direction.stream().findFirst();
    }

    public Optional<ParticleActionOrEmitterMode> speed() {
        return speed.stream().findFirst();
    }
}
