package aiprof.model.profile.arena;

import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.VEC2;
import static aiprof.model.field.Unit.DISTANCE;

import aiprof.model.bind.OwnProfile;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import aiprof.model.value.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlElements;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A room to fight in. Positions are x and z coordinates relative to its centre. */
@XmlRootElement(name = "Arena")
@Layout(reading = Reading.BY_NAME)
public final class Arena extends OwnProfile {
    /** The maximum length of a room's side. */
    static final int LARGEST = 1000;

    @XmlElement(name = "Version")
    @Spec(type = INT32, least = 1, most = VERSION, required = true, means = "The version of the format.")
    IntValue version;

    @XmlElement(name = "Description")
    @Spec(type = STRING, means = "What the arena is for.")
    TextValue description;

    @XmlElement(name = "Size")
    @Spec(
            type = VEC2,
            unit = DISTANCE,
            least = 20,
            most = LARGEST,
            byDefault = "300 300",
            means = "The floor's extent along x and z. A wall runs all round it.")
    VectorValue size;

    @XmlElementWrapper(name = "Obstacles")
    @XmlElements({
        @XmlElement(name = "Wall", type = Wall.class),
        @XmlElement(name = "Cover", type = Cover.class),
        @XmlElement(name = "Drop", type = Drop.class)
    })
    @Spec(
            capacity = 256,
            means = "Walls, low cover and drops. Each is a rectangle along the axes, and they may overlap.")
    List<Obstacle> obstacles;

    @XmlElementWrapper(name = "Spawns")
    @XmlElement(name = "Spawn")
    @Spec(capacity = 64, means = "Where fighters start. Each end needs one; a group's further members stand near.")
    List<SpawnPoint> spawns;

    @XmlElementWrapper(name = "Guns")
    @XmlElement(name = "Gun")
    @Spec(capacity = 64, means = "Loaded guns that lie on the floor.")
    List<LooseGun> guns;

    @XmlElementWrapper(name = "Consoles")
    @XmlElement(name = "Console")
    @Spec(capacity = 64, means = "Alarm consoles. Each can be used once in a fight.")
    List<AlarmConsole> consoles;

    @XmlElementWrapper(name = "Patrols")
    @XmlElement(name = "Patrol")
    @Spec(capacity = 64, means = "Patrol paths, which a character's PatrolPathId names.")
    List<PatrolPath> patrols;

    @XmlElementWrapper(name = "Reinforcements")
    @XmlElement(name = "Reinforcement")
    @Spec(capacity = 8, means = "Fighters who wait out of sight, and join the side that raises their alarm.")
    List<Reinforcement> reinforcements;

    public VectorValue size() {
        return size;
    }

    public List<Obstacle> obstacles() {
        return obstacles;
    }

    public List<SpawnPoint> spawns() {
        return spawns;
    }

    public List<LooseGun> guns() {
        return guns;
    }

    public List<AlarmConsole> consoles() {
        return consoles;
    }

    public List<PatrolPath> patrols() {
        return patrols;
    }

    public List<Reinforcement> reinforcements() {
        return reinforcements;
    }
}
