package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.profile.game.JobType;
import jakarta.xml.bind.annotation.XmlElement;

/** An AI's idle behaviour. */
@GroupLayout(bytes = 6)
public final class JobSettings extends FieldGroup {
    @XmlElement(name = "Type")
    @FieldSpec(type = ENUM, bytes = 4, at = 0, means = "Idle or Patrol. The game takes every other job for Idle.")
    EnumValue<JobType> type;

    @XmlElement(name = "PatrolPathId")
    @FieldSpec(
            type = INT16,
            at = 4,
            refers = "PATR",
            ifMissing = "so %s idles.",
            means = "The path that a patrol follows. If it is missing, the AI idles.")
    IntValue patrolPathId;

    public EnumValue<JobType> type() {
        return type;
    }

    public IntValue patrolPathId() {
        return patrolPathId;
    }

    /** Whether a node is a job that is known not to be a patrol, so that the game ignores its path. */
    public static boolean hasNoPath(FieldNode node) {
        return node.findChild("PatrolPathId").isPresent()
                && node.child("Type").value() instanceof Long job
                && job != JobType.Patrol.ordinal();
    }
}
