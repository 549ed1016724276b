package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.bind.Part;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import java.util.List;

/** A loop of waypoints. */
@Layout(reading = Reading.BY_NAME)
public final class PatrolPath extends Part {
    @XmlElement(name = "Id")
    @Spec(
            type = INT32,
            least = 0,
            most = Short.MAX_VALUE,
            byDefault = "0",
            means = "The PatrolPathId of the characters who walk it.")
    IntValue id;

    @XmlElementWrapper(name = "Waypoints")
    @XmlElement(name = "Waypoint")
    @Spec(capacity = 64, means = "The places to walk to, in order and round again.")
    List<PatrolPoint> waypoints;

    public IntValue id() {
        return id;
    }

    public List<PatrolPoint> waypoints() {
        return waypoints;
    }
}
