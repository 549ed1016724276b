package aiprof.model.profile.particle;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.ParticleNumber;
import java.util.Optional;

/** A named value of a particle. */
public final class ParticleVariable extends FieldGroup {
    public String name() {
        return node().child("Name").text();
    }

    /** Its value at the start; empty where it is not a number, or was rejected. */
    public Optional<ParticleNumber> initial() {
        return node().child("Value").value() instanceof ParticleNumber particleNumber
                ? Optional.of(particleNumber)
                : Optional.empty();
    }
}
