package aiprof.model.profile.spawn;

import static aiprof.model.field.ScalarType.ENUM;
import static aiprof.model.field.ScalarType.INT16;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.game.JobType;
import aiprof.model.value.EnumValue;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;

/** An AI's idle behaviour. */
@Layout(bytes = 6)
public final class Job extends Part {
    @XmlElement(name = "Type")
    @Spec(type = ENUM, bytes = 4, at = 0, means = "The job, such as Idle or Patrol.")
    EnumValue<JobType> type;

    @XmlElement(name = "PatrolPathId")
    @Spec(type = INT16, at = 4, means = "The path that a patrol follows. If it is missing, the AI idles.")
    IntValue patrolPathId;

    public EnumValue<JobType> type() {
        return type;
    }

    public IntValue patrolPathId() {
        return patrolPathId;
    }
}
