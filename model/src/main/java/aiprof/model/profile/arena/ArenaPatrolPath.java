package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.List;

/** A loop of waypoints. */
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class ArenaPatrolPath extends FieldGroup {
    @XmlElement(name = "Id")
    @FieldSpec(
            type = INT32,
            least = 0,
            most = Short.MAX_VALUE,
            byDefault = "0",
            means = "The PatrolPathId of the characters who walk it.")
    IntValue id;

    @XmlElementWrapper(name = "Waypoints")
    @XmlElement(name = "Waypoint")
    @FieldSpec(capacity = 64, means = "The places to walk to, in order and round again.")
    List<ArenaPatrolPoint> waypoints;

    public IntValue id() {
        return id;
    }

    public List<ArenaPatrolPoint> waypoints() {
        return waypoints;
    }
}
