package aiprof.model.profile.particle;

import static aiprof.model.field.ScalarType.OPAQUE;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Reading;
import aiprof.model.field.Spec;
import aiprof.model.value.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** A particle class (PAR3): a muzzle, a projectile or a blast. */
@XmlRootElement(name = "Particle")
@Layout(bytes = 780, reading = Reading.BY_NAME_IN_ORDER)
public final class Particle extends Profile {
    @XmlElement(name = "Options")
    @Spec(at = 0, optional = true, means = "Its lifetime and collisions.")
    ParticleOptions options;

    @XmlElement(name = "Properties")
    @Spec(type = OPAQUE, optional = true, means = "What the game stores for each particle.")
    TextValue properties;

    @XmlElement(name = "Appearance")
    @Spec(type = OPAQUE, optional = true, means = "How it is drawn.")
    TextValue appearance;

    @XmlElement(name = "Attractor")
    @Spec(type = OPAQUE, optional = true, means = "What it homes in on.")
    TextValue attractor;

    @XmlElementWrapper(name = "Variables")
    @XmlElement(name = "Variable")
    @Spec(
            items = ParticleItems.Variables.class,
            at = 24,
            optional = true,
            means = "The named values that its other fields can use.")
    List<ParticleVariable> variables;

    @XmlElementWrapper(name = "Emitters")
    @XmlElement(name = "Emitter")
    @Spec(at = 28, optional = true, means = "What it emits.")
    List<Emitter> emitters;

    @XmlElementWrapper(name = "Events")
    @XmlElement(name = "Event")
    @Spec(
            items = ParticleItems.Events.class,
            at = 32,
            optional = true,
            means = "What it does when something happens to it.")
    List<ParticleEvent> events;

    public ParticleOptions options() {
        return options;
    }

    public List<ParticleVariable> variables() {
        return Collections.unmodifiableList(variables);
    }

    public List<Emitter> emitters() {
        return Collections.unmodifiableList(emitters);
    }

    public List<ParticleEvent> events() {
        return Collections.unmodifiableList(events);
    }
}
