package aiprof.model.profile.particle;

import aiprof.model.bind.Part;
import aiprof.model.tree.Amount;
import java.util.Optional;

/** A named value of a particle. */
public final class ParticleVariable extends Part {
    public String name() {
        return node().child("Name").text();
    }

    /** Its value at the start; empty where it is not a number, or was rejected. */
    public Optional<Amount> initial() {
        return node().child("Value").value() instanceof Amount amount ? Optional.of(amount) : Optional.empty();
    }
}
