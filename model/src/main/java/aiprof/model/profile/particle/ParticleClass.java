package aiprof.model.profile.particle;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** A particle class (PAR3): a muzzle, a projectile or a blast. */
@XmlRootElement(name = "Particle")
@GroupLayout(bytes = 780, reading = ChildMatching.BY_NAME_IN_ORDER)
public final class ParticleClass extends Profile {
    /** The attribute by which the binary reader and an index pass on {@link #disabledActions}. */
    public static final String DISABLED_ACTIONS = "DisabledActions";

    @XmlElement(name = "Options")
    @FieldSpec(at = 0, optional = true, means = "Its lifetime and collisions.")
    ParticleOptions options;

    @XmlElement(name = "Properties")
    @FieldSpec(at = 0, optional = true, means = "What the game stores for each particle.")
    ParticleStorageFlags properties;

    @XmlElement(name = "Appearance")
    @FieldSpec(at = 0, optional = true, means = "How it is drawn.")
    ParticleAppearance appearance;

    @XmlElement(name = "Attractor")
    @FieldSpec(at = 0, optional = true, means = "What it homes in on.")
    ParticleAttractor attractor;

    @XmlElementWrapper(name = "Variables")
    @XmlElement(name = "Variable")
    @FieldSpec(
            items = ParticleListItemTypes.Variables.class,
            at = 24,
            optional = true,
            means = "The named values that its other fields can use.")
    List<ParticleVariable> variables;

    @XmlElementWrapper(name = "Emitters")
    @XmlElement(name = "Emitter")
    @FieldSpec(at = 28, optional = true, means = "What it emits.")
    List<ParticleEmitter> emitters;

    @XmlElementWrapper(name = "Events")
    @XmlElement(name = "Event")
    @FieldSpec(
            items = ParticleListItemTypes.Events.class,
            at = 32,
            optional = true,
            means = "What it does when something happens to it.")
    List<ParticleEventActions> events;

    /** The mask of the {@code Update} actions that start switched off. OniSplit drops it, so it is 0 unless the class is binary. */
    public int disabledActions() {
        return node().unexportedBits();
    }

    public ParticleOptions options() {
        return options;
    }

    public ParticleStorageFlags properties() {
        return properties;
    }

    public ParticleAttractor attractor() {
        return attractor;
    }

    public List<ParticleVariable> variables() {
        return Collections.unmodifiableList(variables);
    }

    public List<ParticleEmitter> emitters() {
        return Collections.unmodifiableList(emitters);
    }

    public List<ParticleEventActions> events() {
        return Collections.unmodifiableList(events);
    }
}
