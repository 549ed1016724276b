package aiprof.model.profile.particle;

import aiprof.model.bind.Part;
import aiprof.model.tree.Node;
import aiprof.model.value.AmountValue;
import aiprof.model.value.Value;

/** A particle action or an emitter mode. Its parameters are declared in {@code calls.tsv}, not in a class for each. */
public final class ParticleCall extends Part {
    static ParticleCall of(Node node) {
        ParticleCall call = new ParticleCall();
        call.attach(node);
        return call;
    }

    /** Its tag, such as {@code DamageChar} or {@code Uniform}. */
    public String name() {
        return node().field().tag();
    }

    public boolean is(String name) {
        return name().equals(name);
    }

    /** A numeric parameter, which the call must declare. */
    public AmountValue parameter(String tag) {
        return (AmountValue) Value.of(node().child(tag));
    }
}
