package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.INT32;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** The particles that a class's animations can start (ONCP). */
@XmlRootElement(name = "ONCP")
@GroupLayout(bytes = 24)
public final class ParticleTable extends Profile {
    @XmlElementWrapper(name = "Particles")
    @XmlElement(name = "ONCPParticle")
    @FieldSpec(at = 20, count = INT32, means = "The particles, by the names that animations use.")
    List<NamedParticle> particles;

    public List<NamedParticle> particles() {
        return Collections.unmodifiableList(particles);
    }
}
