package aiprof.model.profile.animation;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.Field;
import aiprof.model.field.ListItemTypes;
import aiprof.model.field.ScalarType;
import java.util.List;

/** An animation's per-frame rows, which are checked but not bound individually. */
public final class PerFrameData {
    private PerFrameData() {}

    /** One column. */
    public static final class Heights implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return List.of(Field.scalar("Height", ScalarType.FLOAT));
        }
    }

    /** Two columns: leftwards and forwards. */
    public static final class Velocities implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return List.of(Field.scalar("Velocity", ScalarType.VEC2));
        }
    }

    /** A row for each bone, with the number of frames that its keys cover. */
    public static final class Rotations implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return List.of(Field.list(
                    "Bone",
                    List.of(
                            Field.scalar("EKey", ScalarType.EULER_KEY),
                            Field.scalar("QKey", ScalarType.QUATERNION_KEY))));
        }
    }

    /** Two columns: the body's height, and that of its lowest point. */
    public static final class Positions implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return List.of(Field.group(
                    "Position",
                    ChildMatching.BY_NAME_IN_ORDER,
                    List.of(
                            Field.scalar("Height", ScalarType.UNSIGNED_HUNDREDTHS)
                                    .at(4),
                            Field.scalar("YOffset", ScalarType.HUNDREDTHS).at(6))));
        }
    }

    /** One column. */
    public static final class AttackRing implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return List.of(Field.scalar("Length", ScalarType.FLOAT));
        }
    }
}
