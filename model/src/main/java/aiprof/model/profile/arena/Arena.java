package aiprof.model.profile.arena;

import static aiprof.model.field.MeasureUnit.DISTANCE;
import static aiprof.model.field.ScalarType.INT32;
import static aiprof.model.field.ScalarType.STRING;
import static aiprof.model.field.ScalarType.VEC2;

import aiprof.model.field.AiprofFormatProfile;
import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.IntValue;
import aiprof.model.field.TextValue;
import aiprof.model.field.VectorValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlElements;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.List;

/** A room to fight in. Positions are x and z coordinates relative to its centre. */
@XmlRootElement(name = "Arena")
@GroupLayout(reading = ChildMatching.BY_NAME)
public final class Arena extends AiprofFormatProfile {
    /** The maximum length of a room's side. */
    static final int LARGEST = 1000;

    @XmlElement(name = "Version")
    @FieldSpec(type = INT32, least = 1, most = VERSION, required = true, means = "The version of the format.")
    IntValue version;

    @XmlElement(name = "Description")
    @FieldSpec(type = STRING, means = "What the arena is for.")
    TextValue description;

    @XmlElement(name = "Size")
    @FieldSpec(
            type = VEC2,
            unit = DISTANCE,
            least = 20,
            most = LARGEST,
            byDefault = "300 300",
            means = "The floor's extent along x and z. A wall runs all round it.")
    VectorValue size;

    @XmlElementWrapper(name = "Obstacles")
    @XmlElements({
        @XmlElement(name = "Wall", type = ArenaWall.class),
        @XmlElement(name = "Cover", type = ArenaCover.class),
        @XmlElement(name = "Drop", type = ArenaDrop.class)
    })
    @FieldSpec(
            capacity = 256,
            means = "Walls, low cover and drops. Each is a rectangle along the axes, and they may overlap.")
    List<ArenaObstacle> obstacles;

    @XmlElementWrapper(name = "Spawns")
    @XmlElement(name = "Spawn")
    @FieldSpec(capacity = 64, means = "Where fighters start. Each end needs one; a group's further members stand near.")
    List<SpawnPoint> spawns;

    @XmlElementWrapper(name = "Guns")
    @XmlElement(name = "Gun")
    @FieldSpec(capacity = 64, means = "Loaded guns that lie on the floor.")
    List<ArenaWeapon> guns;

    @XmlElementWrapper(name = "Consoles")
    @XmlElement(name = "Console")
    @FieldSpec(capacity = 64, means = "Alarm consoles. Each can be used once in a fight.")
    List<AlarmConsole> consoles;

    @XmlElementWrapper(name = "Patrols")
    @XmlElement(name = "Patrol")
    @FieldSpec(capacity = 64, means = "Patrol paths, which a character's PatrolPathId names.")
    List<ArenaPatrolPath> patrols;

    @XmlElementWrapper(name = "Reinforcements")
    @XmlElement(name = "Reinforcement")
    @FieldSpec(capacity = 8, means = "Fighters who wait out of sight, and join the side that raises their alarm.")
    List<Reinforcement> reinforcements;

    public VectorValue size() {
        return size;
    }

    public List<ArenaObstacle> obstacles() {
        return obstacles;
    }

    public List<SpawnPoint> spawns() {
        return spawns;
    }

    public List<ArenaWeapon> guns() {
        return guns;
    }

    public List<AlarmConsole> consoles() {
        return consoles;
    }

    public List<ArenaPatrolPath> patrols() {
        return patrols;
    }

    public List<Reinforcement> reinforcements() {
        return reinforcements;
    }
}
