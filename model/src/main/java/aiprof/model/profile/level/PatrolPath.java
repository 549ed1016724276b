package aiprof.model.profile.level;

import static aiprof.model.field.ScalarType.INT16;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A patrol path (PATR): a small program, of which each AI that follows it runs its own copy. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 40)
public final class PatrolPath extends Profile {
    /** The tag of the element that holds the points that repeat. */
    public static final String LOOP = "Loop";

    @XmlElement(name = "Name")
    @FieldSpec(type = STRING, bytes = 32, at = 0, means = "The name that scripts use.")
    TextValue name;

    @XmlElement(name = "PatrolId")
    @FieldSpec(type = INT16, at = 36, means = "The id that a character's PatrolPathId names.")
    IntValue patrolId;

    @XmlElement(name = "ReturnToNearest")
    @FieldSpec(
            type = INT16,
            at = 38,
            means = "If 1, an AI that was drawn away resumes at the nearest flag, instead of where it left.")
    IntValue returnToNearest;

    @XmlElementWrapper(name = "Points")
    @XmlElement(name = "Point")
    @FieldSpec(
            at = 32,
            count = INT32,
            atEnd = true,
            items = PatrolConsoleActionCatalog.Points.class,
            means = "The orders, in turn. A Loop comes last, and holds those that repeat.")
    List<PatrolOrConsoleAction> points;

    public TextValue name() {
        return name;
    }

    public IntValue returnToNearest() {
        return returnToNearest;
    }

    /** Every point in order, with those inside the loop, and without the loop itself. */
    public List<PatrolOrConsoleAction> points() {
        return points.stream()
                .flatMap(point -> point.is(LOOP) ? point.content().stream() : Stream.of(point))
                .toList();
    }

    public Optional<PatrolOrConsoleAction> loop() {
        return points.stream().filter(point -> point.is(LOOP)).findFirst();
    }

    /** The points that repeat. A loop that holds nothing repeats the whole path. */
    public List<PatrolOrConsoleAction> repeated() {
        return loop().map(loop -> loop.content().isEmpty() ? points() : loop.content())
                .orElse(List.of());
    }

    /** The gait of a patrol. */
    public enum Gait {
        ByAlertLevel,
        Stop,
        Crouch,
        Creep,
        WalkNoAim,
        Walk,
        RunNoAim,
        Run
    }

    /** OniSplit's names. The game takes 1 for backwards, 2 for left, 3 for right and 4 for stopped. */
    public enum Facing implements CodedEnum {
        Forward(0),
        Backward(1),
        Left(1),
        Right(2),
        Stopped(3);

        private final long code;

        Facing(long code) {
            this.code = code;
        }

        @Override
        public long code() {
            return code;
        }
    }

    /** The value of a point that switches something. */
    public enum YesOrNo {
        No,
        Yes
    }
}
